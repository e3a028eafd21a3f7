import { openElsewhere } from "../../../core/delegation/caller.ts";
import { stopWork } from "../../../core/delegation/stop.ts";
import { BridgeError } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";

export const stopSession: Handler<"dsh_stop_session"> = ({ session_id }, { bridge, caller }) =>
  bridge.sessions.visit(session_id, async (session) => {
    if (session.turnElsewhere) throw openElsewhere();
    if (session.runs.isBusyOutside && session.prompts.isEmpty) {
      throw new BridgeError("session_busy", "This turn was begun in dsh's page. Stop it there.");
    }
    const wasRunning = session.isRunning;
    caller.own(session);
    const jobs = await stopWork(session);
    const status = wasRunning ? "cancelling" : "idle";
    return { session_id, stopped: wasRunning || jobs > 0, jobs_stopped: jobs, status };
  });
