import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UNSCRIPTED_TEXT } from "../../src/support/scripted-model/server.ts";
import type { Editor } from "./editor.ts";
import type { Seat } from "./seat.ts";

const LINES_PER_MB = 2 ** 20 / 32;

interface LargeEdit {
  title: string;
  name: string;
  input: object;
  before: string;
  after: string;
}

export function largeEdits(megabytes: number): LargeEdit[] {
  const lines = Array.from({ length: LINES_PER_MB * megabytes }, (_, i) =>
    `export const v${i} = ${i % 10};`.padEnd(31),
  );
  const before = `${lines.join("\n")}\n`;
  const rewritten = before.replaceAll("const", "async");
  return [
    {
      title: "Edit one line of a 1 → 10 MB file",
      name: "edit",
      input: { old_string: "v500 =", new_string: "w500 =" },
      after: before.replace("v500 =", "w500 ="),
    },
    {
      title: "Edit every tenth line of it",
      name: "edit",
      input: { old_string: "= 7;", new_string: "= 8;", replace_all: true },
      after: before.replaceAll("= 7;", "= 8;"),
    },
    {
      title: "Write all of it anew",
      name: "write",
      input: { content: rewritten },
      after: rewritten,
    },
  ].map((edit) => ({ ...edit, before }));
}

/** Makes the edit in a new session, and gives that session's id. `measure` runs the turn that edits. */
export async function playEdit(
  seat: Seat,
  editor: Editor,
  { title, name, input, before, after }: LargeEdit,
  measure: (turn: () => Promise<unknown>) => Promise<unknown>,
): Promise<string> {
  const file_path = join(seat.project, "values.ts");
  writeFileSync(file_path, before);
  const sessionId = await editor.newSession();
  // dsh changes only a file that the session has read.
  const read = { name: "read", input: { file_path, limit: 1 } };
  await editor.turn(sessionId, { calls: [read] }, { text: "Read." });
  const calls = [{ name, input: { file_path, ...input } }];
  // After 10 MB dsh compacts the conversation, and with it the script's cue.
  await measure(() => editor.turn(sessionId, { calls }, { text: UNSCRIPTED_TEXT }));
  assert.ok(readFileSync(file_path, "utf8") === after, `${title}: the file is wrong`);
  return sessionId;
}
