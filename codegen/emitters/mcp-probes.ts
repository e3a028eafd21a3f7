import type { Schema } from "../lib/json-schema.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { FROM, tools, type McpTool } from "../model/mcp.ts";

export async function emit(): Promise<Output[]> {
  const rows = tools.map((tool) => ({
    name: tool.name,
    examples: tool.examples,
    refusals: refusalsOf(tool),
  }));
  return [
    await sourceFile("src/generated/mcp/probes.gen.ts", FROM, (source) => {
      source.importTypes("/src/generated/mcp/types.gen.ts", ["ToolName"]);
      source.add([
        '/** schemas/meta/mcp-tool.schema.json explains `given` and the values that start with `$`. */\nexport interface ToolExample { given?: "turn" | "isolated" | "question"; arguments: object; result: object }',
        "/** Arguments that must be refused, with a message that holds each of `mentions`. */\nexport interface ToolRefusal { fault: string; arguments: object; mentions: string[] }",
        "export interface ToolProbes { name: ToolName; examples: ToolExample[]; refusals: ToolRefusal[] }",
        `export const TOOL_PROBES: ToolProbes[] = ${literal(rows)};`,
      ]);
    }),
  ];
}

/** The first example, with one field at a time made wrong in each way that its schema forbids. */
function refusalsOf({ input, examples }: McpTool) {
  const refusal = (key: string, fault: string, value: unknown, allowed: unknown[] = []) => ({
    fault: `${key} ${fault}`,
    arguments: { ...examples[0]!.arguments, [key]: value },
    mentions: [key, ...allowed.map(String)],
  });
  const ofField = ([key, field]: [string, Schema]) => {
    const { type, minimum, maximum } = field as Schema & { minimum?: number; maximum?: number };
    return [
      refusal(key, "mistyped", type === "string" ? [7] : "seven or eight"),
      input.required!.includes(key) && refusal(key, "missing", undefined),
      Array.isArray(field.enum) && refusal(key, "not a choice", "other", field.enum),
      minimum !== undefined && refusal(key, "too small", minimum - 1, [minimum]),
      maximum !== undefined && refusal(key, "too large", maximum + 1, [maximum]),
    ].filter((probe) => probe !== false);
  };
  return [...Object.entries(input.properties!).flatMap(ofField), refusal("colour", "unknown", 1)];
}
