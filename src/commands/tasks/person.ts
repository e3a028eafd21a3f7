import { createInterface } from "node:readline/promises";
import type { ElicitResult } from "@modelcontextprotocol/client";
import type { AnswerQuestionInput, Batch } from "../../generated/mcp/types.gen.ts";
import { say } from "./terminal.ts";

type Answer = AnswerQuestionInput["answers"][number];

const NOBODY = "Nobody can answer in this run. Choose for yourself, and say what you chose.";

export const canAskPerson = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

async function readLine(prompt: string, signal?: AbortSignal): Promise<string> {
  // Without a terminal of its own, it leaves Ctrl-C to the command.
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const ended = new Promise<string>((resolve) => lines.once("close", () => resolve("")));
  try {
    return (await Promise.race([lines.question(prompt, { signal }), ended])).trim();
  } finally {
    lines.close();
  }
}

export async function askForApproval(message: string, signal: AbortSignal): Promise<ElicitResult> {
  say(`\n${message}\n`);
  const approve = /^y(es)?$/i.test(await readLine("Approve? [y/N] ", signal));
  return { action: "accept", content: { approve } };
}

export async function answersTo({ questions }: Batch, signal: AbortSignal): Promise<Answer[]> {
  if (!canAskPerson()) return questions.map(({ id }) => ({ id, custom: NOBODY }));
  const answers: Answer[] = [];
  for (const { id, question, detail, options, multi_select } of questions) {
    const choices = options.map(({ label }, index) => `  ${index + 1}. ${label}`);
    say(["", question, detail ?? [], choices].flat().join("\n"));
    const typed = await readLine(
      `${options.length > 0 ? "A number, or your" : "Your"} answer: `,
      signal,
    );
    const selected = typed.split(/[\s,]+/).map((word) => options[Number(word) - 1]?.label ?? "");
    const isChoice = selected.every(Boolean) && (multi_select || selected.length === 1);
    answers.push(isChoice ? { id, selected } : { id, custom: typed });
  }
  return answers;
}
