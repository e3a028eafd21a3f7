import { findWork, latestWork } from "../../../core/delegation/work.ts";
import type { Handler } from "../route.ts";
import { liveness } from "../views/status.ts";
import { outcomeOf } from "../views/outcome.ts";

export const getTurnResult: Handler<"dsh_get_turn_result"> = (
  { session_id, turn, request_id },
  { bridge, caller },
) =>
  bridge.sessions.visit(session_id, async (session) => ({
    ...(await outcomeOf(
      caller,
      session,
      findWork(session, turn, request_id) ?? latestWork(session),
    )),
    ...liveness(caller, session_id, session),
    last_seq: session.ledger.lastSeq,
  }));
