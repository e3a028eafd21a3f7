import {
  firstOf,
  lateTarget,
  remainingOf,
  soughtIn,
  visitAll,
} from "../../../core/delegation/collect.ts";
import { sinceNow, type Found } from "../../../core/delegation/wait.ts";
import { latestMessageWork } from "../../../core/delegation/work.ts";
import type { Session } from "../../../core/session/session.ts";
import type { WaitInput, WaitOutput } from "../../../generated/mcp/types.gen.ts";
import { BridgeError } from "../../../support/errors.ts";
import type { Call } from "../call.ts";
import type { Handler } from "../route.ts";
import { activityOf, lastTurn } from "../views/status.ts";
import { waitResult } from "../waiting.ts";

export const wait: Handler<"dsh_wait"> = (input, call) => {
  const { session_id, session_ids, since, request_id } = input;
  if (session_id !== undefined && session_ids === undefined) {
    return call.bridge.sessions.visit(session_id, (session) => waitForOne(call, session, input));
  }
  if (session_id !== undefined || since !== undefined || request_id !== undefined) {
    const message =
      "Give session_id, with since or request_id if you like, or else only session_ids.";
    throw new BridgeError("invalid_params", message);
  }
  return visitAll(call.caller, session_ids, (sessions) => waitForFirst(call, sessions, input));
};

async function waitForOne(call: Call, session: Session, input: WaitInput): Promise<WaitOutput> {
  const startedAt = performance.now();
  const {
    since,
    request_id: requestId,
    include_jobs: includesJobs,
    reply_offset: replyOffset,
  } = input;
  const isLate =
    since === undefined && requestId === undefined && !session.isRunning && !session.turnElsewhere;
  // A cursor from another session may lie beyond this log, where no turn would ever end.
  const asked = { since: Math.min(since ?? sinceNow(session), session.ledger.lastSeq), requestId };
  const late = isLate ? lateTarget(call.caller, session, includesJobs) : undefined;
  const target = { ...(late ?? asked), includesJobs };
  const [found] = (await call.wait([{ session, target }], input.timeout_seconds)) as [Found];
  const work = found.work ?? (since === undefined ? latestMessageWork(session) : undefined);
  const result = await waitResult(call, { ...found, work }, { startedAt, replyOffset });
  return { ...result, last_turn: result.pending ? null : lastTurn(session) };
}

async function waitForFirst(
  call: Call,
  sessions: Session[],
  input: WaitInput,
): Promise<WaitOutput> {
  const startedAt = performance.now();
  const { caller } = call;
  const { session_ids, include_jobs, timeout_seconds, reply_offset: replyOffset } = input;
  const sought = sessions.map((session) => soughtIn(caller, session, include_jobs));
  const all = await call.wait(sought, timeout_seconds);
  const found = firstOf(all);
  const { session } = found;
  const result = await waitResult(call, found, { startedAt, replyOffset, again: { session_ids } });
  const working = all.filter(({ state }) => state === "working");
  return {
    ...result,
    activity: result.activity && activityOf(caller, working),
    title: session.ledger.title,
    remaining: remainingOf(caller, all, found),
    last_turn: result.pending ? null : lastTurn(session),
  };
}
