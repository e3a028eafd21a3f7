import { send, type Sending } from "../../core/delegation/send.ts";
import { look, type Progress, type WaitTarget } from "../../core/delegation/wait.ts";
import type { Work } from "../../core/delegation/work.ts";
import { errorOf } from "../../core/feed/endings.ts";
import type { Session } from "../../core/session/session.ts";
import type { SendResult, WaitResult } from "../../generated/mcp/types.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Call } from "./call.ts";
import { batches, liveness } from "./views/status.ts";
import { turnResult } from "./views/turn.ts";

export async function waitResult(
  { caller }: Call,
  session: Session,
  target: WaitTarget,
  { state, work, cursor }: Progress,
  waitedMs: number,
): Promise<WaitResult> {
  const live = liveness(caller, session.id, session);
  const quiet = live.status === "cold" ? "cold" : "idle";
  const events = {
    finished: "turn_end",
    question: "question",
    working: "timeout",
    idle: quiet,
  } as const;
  const again = `dsh_wait with ${JSON.stringify({ session_id: session.id, since: cursor, request_id: target.requestId })}`;
  const next = {
    working: `The work goes on. Call ${again}.`,
    question: `Answer pending_questions with dsh_answer_question, then call ${again}.`,
  };
  const pending = state === "working" || state === "question";
  return {
    event: events[state],
    pending,
    timed_out: state === "working",
    next: pending ? next[state] : undefined,
    ...(state === "finished" && (await turnResult(session, work!))),
    ...live,
    pending_questions: batches(session),
    since: target.since,
    cursor,
    last_seq: session.ledger.lastSeq,
    waited_ms: Math.round(waitedMs),
    waited_seconds: Math.round(waitedMs / 100) / 10,
  };
}

/** `seconds` is undefined for a caller that does not wait. Throws if the turn failed. */
export async function sendAndWait(
  call: Call,
  session: Session,
  message: Sending,
  seconds: number | undefined,
): Promise<{ result: SendResult; work: Work }> {
  const startedAt = performance.now();
  const target = await send(call.caller, session, message);
  call.onInterrupt = () => session.prompts.takeBack(target.requestId);
  const progress: Progress =
    seconds === undefined
      ? { ...look(session, target), state: "working", cursor: target.since }
      : await call.wait(session, target, seconds);
  const work = progress.work!;
  const result: SendResult = {
    accepted: true,
    ...(await waitResult(call, session, target, progress, performance.now() - startedAt)),
    ...(seconds === undefined && { event: undefined, timed_out: false }),
    request_id: target.requestId,
    message_seen: work.turns.length > 0 || work.command !== undefined,
  };
  if (result.outcome !== "failure") return { result, work };

  const failure =
    work.command || work.turns.length === 0
      ? new BridgeError("turn_failed", work.ending!.error!.message)
      : errorOf(work.ending!);
  throw new BridgeError(failure.code, failure.message, { ...result, failure: result.error });
}
