import { openElsewhere } from "../../../core/delegation/caller.ts";
import type { Handler } from "../route.ts";

export const stopSession: Handler<"dsh_stop_session"> = ({ session_id }, { bridge, caller }) =>
  bridge.sessions.visit(session_id, async (session) => {
    if (session.turnElsewhere) throw openElsewhere();
    const stopped = session.isRunning;
    caller.own(session);
    if (stopped) await session.prompts.stop();
    return { session_id, stopped, status: stopped ? "cancelling" : "idle" };
  });
