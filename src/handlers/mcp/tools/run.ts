import { prepare } from "../../../core/delegation/send.ts";
import { startSession } from "../../../core/delegation/start.ts";
import type { Prepared } from "../../../core/tasks/task.ts";
import type { Handler } from "../route.ts";
import { changedFiles } from "../views/changes.ts";
import { optionsOf } from "../views/session.ts";
import { sendAndWait, sendingOf } from "../waiting.ts";

export const run: Handler<"dsh_run"> = async (input, call) => {
  const { caller, bridge } = call;
  const message = sendingOf(input);
  let prepared: Prepared | undefined;
  const options = { ...optionsOf(input), isolates: input.isolate };
  const { id } = await startSession(caller, options, async (workspace, model) => {
    caller.ceiling.checkMessage(message.text, [workspace, ...(input.writable_roots ?? [])]);
    prepared = await prepare(caller, message, workspace, model);
  });
  call.sessionId = id;
  return bridge.sessions.visit(id, async (session) => {
    const title = input.title && (await session.rename(input.title));
    const result = await sendAndWait(call, session, input, message, prepared);
    // The full result names the changed files also while the work goes on.
    const soFar =
      result.pending &&
      caller.settings.tools === "all" &&
      (await changedFiles(session, session.ledger.turns));
    return { ...soFar, ...result, title, workspace: session.cwd };
  });
};
