import { send, type Sending } from "../../core/delegation/send.ts";
import { progressOf, type Found } from "../../core/delegation/wait.ts";
import { errorOf } from "../../core/feed/endings.ts";
import type { Session } from "../../core/session/session.ts";
import type { Prepared } from "../../core/tasks/task.ts";
import { failureSpec } from "../../generated/mappings/endings.gen.ts";
import type {
  RunInput,
  SendResult,
  TaskArguments,
  WaitInput,
  WaitResult,
} from "../../generated/mcp/types.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Call } from "./call.ts";
import { essentialResult } from "./essential.ts";
import { waitCall, withRestAt } from "./views/next.ts";
import { outcomeOf } from "./views/outcome.ts";
import { batches, liveness, summaryOf } from "./views/status.ts";

const LEFT =
  "This connection is closing, so the work was stopped. If you piped the call in, keep stdin open until its result comes, or use `dsh-bridge run`.";

type TaskInput = Pick<RunInput, keyof TaskArguments>;

export const sendingOf = (input: TaskInput): Sending => ({
  text: input.message,
  files: input.files,
  budget: input.budget,
  verify: input.verify ? { command: input.verify, retries: input.verify_retries } : undefined,
  outputSchema: input.output_schema,
});

export interface Report {
  startedAt: number;
  replyOffset?: number;
  /** The arguments of the next wait, if they are not this session's cursor. */
  again?: Partial<WaitInput>;
}

export async function waitResult(call: Call, found: Found, report: Report): Promise<WaitResult> {
  const { caller } = call;
  const { session, target, state, work, cursor } = found;
  const waitedMs = performance.now() - report.startedAt;
  const pending = state === "working" || state === "question";
  const outcome =
    !pending && work?.ending && (await outcomeOf(caller, session, work, report.replyOffset));
  const isDelivered = outcome && !call.isAbandoned;
  if (isDelivered && work.requestId) {
    caller.uncollected.collect([
      work.requestId,
      ...(session.runs.ofMessage(work.requestId)?.messageIds ?? []),
    ]);
  }
  if (caller.uncollected.of(session.id).length === 0) caller.notices.stopListeningTo(session);

  const live = liveness(caller, session.id, session);
  const quiet = live.status === "cold" ? "cold" : "idle";
  const events = {
    finished: "turn_end",
    question: "question",
    working: "timeout",
    idle: quiet,
  } as const;
  const result: WaitResult = {
    event: events[state],
    pending,
    timed_out: state === "working",
    next: nextStep(call, found, report),
    activity: state === "working" ? summaryOf(caller, session) : undefined,
    ...outcome,
    notices: isDelivered ? caller.notices.take(session) : undefined,
    ...live,
    pending_questions: batches(session),
    since: target.since,
    cursor,
    last_seq: session.ledger.lastSeq,
    waited_ms: Math.round(waitedMs),
    waited_seconds: Math.round(waitedMs / 100) / 10,
  };
  return result.next_reply_offset ? withRestAt(result, result.next_reply_offset) : result;
}

function nextStep(
  { caller, departure }: Call,
  found: Found,
  { again }: Report,
): string | undefined {
  const { session, target, state, work, cursor } = found;
  const session_ids = [session.id];
  const exact = { session_id: session.id, since: cursor, request_id: target.requestId };
  const wait = waitCall({
    ...(again ?? (caller.settings.tools === "all" ? exact : { session_ids })),
    include_jobs: target.includesJobs || undefined,
  });
  if (state === "working") return `The work goes on. Call ${wait}.`;
  if (state === "question") {
    return `Answer pending_questions with dsh_answer_question, then call ${wait}.`;
  }
  if (departure && work?.ending?.kind === "aborted") return LEFT;
  if (work?.ending?.error && work.turns.length > 0 && !work.command) {
    return failureSpec(work.ending.error.code).remedy;
  }
  if (session.isRunning || session.jobs.running.length === 0) return undefined;
  return `The jobs go on. Call ${waitCall({ session_ids, include_jobs: true })}, or end them with dsh_stop_session.`;
}

/** Throws if the turn failed. */
export async function sendAndWait(
  call: Call,
  session: Session,
  input: TaskInput,
  message: Sending,
  prepared?: Prepared,
): Promise<SendResult> {
  const startedAt = performance.now();
  const sent = await send(call.caller, session, message, prepared);
  const target = { ...sent, includesJobs: input.include_jobs };
  call.onInterrupt = () => session.prompts.takeBack(target.requestId);
  // A client that is leaving must learn what became of its work, whether it meant to wait or not.
  const waits = input.wait || call.departure !== undefined;
  const found: Found = waits
    ? (await call.wait([{ session, target }], input.timeout_seconds))[0]!
    : { session, target, ...progressOf(session, target), state: "working", cursor: target.since };
  const work = found.work!;
  const result: SendResult = {
    accepted: true,
    ...(await waitResult(call, found, { startedAt })),
    ...(!waits && { event: undefined, timed_out: false, activity: undefined }),
    ...(!waits && call.caller.settings.tools === "essential" && { next: "Call dsh_wait." }),
    request_id: target.requestId,
    message_seen: work.turns.length > 0 || work.command !== undefined,
  };
  if (result.outcome !== "failure") return result;

  const failure =
    work.command || work.turns.length === 0
      ? new BridgeError("turn_failed", work.ending!.error!.message)
      : errorOf(work.ending!);
  const details =
    call.caller.settings.tools === "all"
      ? { ...result, failure: result.error }
      : essentialResult("dsh_run", result);
  throw new BridgeError(failure.code, failure.message, { ...details });
}
