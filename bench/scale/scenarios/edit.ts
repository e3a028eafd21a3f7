import assert from "node:assert/strict";
import { Caller } from "../../harness/caller.ts";
import { largeEdits, playEdit } from "../../harness/large-edits.ts";
import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

export default async function edit(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet);
  let sessionId = "";
  for (const edit of largeEdits(sheet.scale)) {
    sessionId = await playEdit(host.seat, host.editor, edit, (turn) =>
      host.measure(edit.title, turn),
    );
  }
  await host.measure("Load the session that wrote it", () => host.editor.load(sessionId));
  const caller = await Caller.open(host.seat);
  const { files_changed_total } = await host.measure("`dsh_get_changes` of that session", () =>
    caller.call("dsh_get_changes", { session_id: sessionId }),
  );
  assert.equal(files_changed_total, 1);
}
