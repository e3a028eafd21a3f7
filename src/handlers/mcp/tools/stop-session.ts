import { openElsewhere } from "../../../core/delegation/caller.ts";
import { BridgeError } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";

export const stopSession: Handler<"dsh_stop_session"> = ({ session_id }, { bridge, caller }) =>
  bridge.sessions.visit(session_id, async (session) => {
    if (session.turnElsewhere) throw openElsewhere();
    if (session.runs.isBusyOutside && session.prompts.isEmpty) {
      throw new BridgeError("session_busy", "This turn was begun in dsh's page. Stop it there.");
    }
    const stopped = session.isRunning;
    caller.own(session);
    if (stopped) await session.prompts.stop();
    return { session_id, stopped, status: stopped ? "cancelling" : "idle" };
  });
