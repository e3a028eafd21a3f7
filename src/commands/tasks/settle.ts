import { say } from "./terminal.ts";
import type { CallTool } from "./tools.ts";
import { countOf } from "../../support/text.ts";

function list(heading: string, files: { path: string; reason: string }[]): void {
  if (files.length > 0) {
    say([heading, ...files.map(({ path, reason }) => `  ${path}: ${reason}`)].join("\n"));
  }
}

export async function applyTask(call: CallTool, session_id: string) {
  const result = await call("dsh_apply_changes", { session_id });
  if (result.applied) say(`Changed ${countOf(result.files_total, "file")} in ${result.project}.`);
  list("Nothing was applied, because of these conflicts:", result.conflicts);
  return result;
}

export async function discardTask(call: CallTool, session_id: string) {
  const result = await call("dsh_discard_changes", { session_id });
  const restored =
    result.files_total > 0 ? ` Restored ${countOf(result.files_total, "file")}.` : "";
  if (result.discarded) say(`Discarded.${restored}`);
  list("Nothing was undone, because of these conflicts:", result.conflicts);
  list("These changes stay:", result.left);
  return result;
}
