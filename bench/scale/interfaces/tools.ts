import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fill } from "../../../src/commands/contract/steps.ts";
import { TOOL_PROBES } from "../../../src/generated/mcp/probes.gen.ts";
import type { ToolName, Tools } from "../../../src/generated/mcp/types.gen.ts";
import type { Caller } from "../../harness/caller.ts";
import type { Seat } from "../../harness/seat.ts";
import { medianOf } from "../harness/repeat.ts";
import type { Sheet } from "../harness/sheet.ts";

/** These need a session that has not begun, or would take the long one away. */
const ON_A_NEW_SESSION: ToolName[] = [
  "dsh_archive_session",
  "dsh_remove_workspace",
  "dsh_set_mode",
];

const QUESTION = {
  name: "ask_user_question",
  input: { questions: [{ id: "colour", question: "Which?", options: [{ label: "Blue" }] }] },
};

/** Times each tool of the table with its first example. */
export async function timeTools(
  sheet: Sheet,
  seat: Seat,
  caller: Caller,
  session_id: string,
): Promise<void> {
  const call = <Name extends ToolName>(name: Name, input: object) =>
    caller.call<Tools[Name]["output"]>(name, input);

  async function arrange(name: ToolName, given: string | undefined) {
    if (ON_A_NEW_SESSION.includes(name)) {
      const workspace = mkdtempSync(join(seat.project, "part-"));
      const created = await call("dsh_create_session", { workspace });
      return { session: created.session_id, workspace: created.workspace_id };
    }
    if (given === "isolated") {
      const message = seat.cue([
        { calls: [{ name: "write", input: { file_path: "hello.txt", content: "Hello" } }] },
      ]);
      return { session: (await call("dsh_run", { message, isolate: true })).session_id };
    }
    const values = { session: session_id, cwd: seat.project };
    if (given !== "question") return values;
    await call("dsh_stop_session", { session_id });
    const message = seat.cue([{ calls: [QUESTION] }]);
    const { pending_questions } = await call("dsh_send_message", { session_id, message });
    return { ...values, call: pending_questions[0]!.call_id };
  }

  for (const { name, examples } of TOOL_PROBES) {
    const { given, arguments: template } = examples[0]!;
    const figures = await medianOf(async () => {
      const input = fill(template, await arrange(name, given));
      return () => call(name, input);
    });
    sheet.add("MCP tool", `\`${name}\``, figures);
    // The next tool must not wait behind the turn that an answer has set going.
    if (given === "question") await call("dsh_stop_session", { session_id });
  }
}
