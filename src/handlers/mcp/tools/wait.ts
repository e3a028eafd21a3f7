import { sinceNow } from "../../../core/delegation/wait.ts";
import type { Handler } from "../route.ts";
import { lastTurn } from "../views/status.ts";
import { waitResult } from "../waiting.ts";

export const wait: Handler<"dsh_wait"> = (input, call) =>
  call.bridge.sessions.visit(input.session_id, async (session) => {
    const startedAt = performance.now();
    // A cursor from another session may lie beyond this log, where no turn would ever end.
    const since = Math.min(input.since ?? sinceNow(session), session.ledger.lastSeq);
    const target = { since, requestId: input.request_id };
    const progress = await call.wait(session, target, input.timeout_seconds);
    const result = await waitResult(call, session, target, progress, performance.now() - startedAt);
    return { ...result, last_turn: lastTurn(session) };
  });
