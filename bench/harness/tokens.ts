import { Tiktoken } from "js-tiktoken/lite";
import o200k from "js-tiktoken/ranks/o200k_base";

let encoder: Tiktoken | undefined;

/** By the tokenizer of OpenAI's recent models. Anthropic has not published its own. */
export const tokensIn = (text: string): number =>
  (encoder ??= new Tiktoken(o200k)).encode(text).length;

/** What a client puts into each request for these tools, under the names that Claude Code gives them. */
export const tokensOfTools = (
  tools: { name: string; description?: string; inputSchema: object }[],
): number =>
  tokensIn(
    JSON.stringify(
      tools.map(({ name, description, inputSchema }) => ({
        name: `mcp__dsh__${name}`,
        description,
        input_schema: inputSchema,
      })),
    ),
  );
