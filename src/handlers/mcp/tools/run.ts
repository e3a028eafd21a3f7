import { startSession } from "../../../core/delegation/start.ts";
import type { Handler } from "../route.ts";
import { changedFiles } from "../views/changes.ts";
import { wishOf } from "../views/session.ts";
import { sendAndWait } from "../waiting.ts";

export const run: Handler<"dsh_run"> = async (input, call) => {
  const { id } = await startSession(call.caller, wishOf(input), input.message);
  call.sessionId = id;
  return call.bridge.sessions.visit(id, async (session) => {
    const { result, work } = await sendAndWait(
      call,
      session,
      { text: input.message },
      input.timeout_seconds,
    );
    return {
      ...result,
      workspace: session.cwd,
      ...(await changedFiles(session, work.turns)),
    };
  });
};
