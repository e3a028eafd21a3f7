import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UNSCRIPTED_TEXT } from "../../../src/support/scripted-model/server.ts";
import { Caller } from "../../harness/caller.ts";
import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

const LINES_PER_MB = 2 ** 20 / 32;

export default async function edit(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet);
  const lines = Array.from({ length: LINES_PER_MB * sheet.scale }, (_, i) =>
    `export const v${i} = ${i % 10};`.padEnd(31),
  );
  const before = `${lines.join("\n")}\n`;
  const rewritten = before.replaceAll("const", "async");
  const file_path = join(host.seat.project, "values.ts");
  const changes = {
    "Edit one line of a 1 → 10 MB file": {
      name: "edit",
      input: { old_string: "v500 =", new_string: "w500 =" },
      after: before.replace("v500 =", "w500 ="),
    },
    "Edit every tenth line of it": {
      name: "edit",
      input: { old_string: "= 7;", new_string: "= 8;", replace_all: true },
      after: before.replaceAll("= 7;", "= 8;"),
    },
    "Write all of it anew": { name: "write", input: { content: rewritten }, after: rewritten },
  };

  let sessionId = "";
  for (const [title, { name, input, after }] of Object.entries(changes)) {
    writeFileSync(file_path, before);
    sessionId = await host.editor.newSession();
    // dsh changes only a file that the session has read.
    const read = { name: "read", input: { file_path, limit: 1 } };
    await host.editor.turn(sessionId, { calls: [read] }, { text: "Read." });
    const calls = [{ name, input: { file_path, ...input } }];
    // After 10 MB dsh compacts the conversation, and with it the script's cue.
    const answer = { text: UNSCRIPTED_TEXT };
    await host.measure(title, () => host.editor.turn(sessionId, { calls }, answer));
    assert.ok(readFileSync(file_path, "utf8") === after, `${title}: the file is wrong`);
  }
  await host.measure("Load the session that wrote it", () => host.editor.load(sessionId));
  const caller = await Caller.open(host.seat);
  const { files_changed_total } = await host.measure("`dsh_get_changes` of that session", () =>
    caller.call("dsh_get_changes", { session_id: sessionId }),
  );
  assert.equal(files_changed_total, 1);
}
