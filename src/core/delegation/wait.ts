import { setMaxListeners } from "node:events";
import type { Session } from "../session/session.ts";
import { latestMessageWork, withFollowUps, workFrom, workOfRequest, type Work } from "./work.ts";

export interface WaitTarget {
  /** A `seq`. Turns that had ended by then do not count. */
  since: number;
  requestId?: string;
  /** Whether the work lasts until its background jobs, and the turns that they start, are over. */
  includesJobs?: boolean;
}

export interface Progress {
  state: "finished" | "question" | "working" | "idle";
  work: Work | undefined;
  /** A `since` that neither repeats what this reports nor skips what it does not. */
  cursor: number;
}

export interface Sought {
  session: Session;
  target: WaitTarget;
}

export type Found = Sought & Progress;

/** No event tells that an agent with no prompt has gone idle, or that another host has written. */
const RECHECK_MS = 250;

/** The `since` that means now. A prompt that is between two of its turns is not over, and still counts. */
export function sinceNow({ ledger, runs, turnElsewhere }: Session): number {
  return (
    (turnElsewhere ?? (runs.latest.outcome ? undefined : runs.latest.turns[0]))?.startSeq ??
    ledger.lastSeq
  );
}

/** A target for all that the latest message has led to, whether that has ended or not. */
export function latestTarget(session: Session): WaitTarget {
  const { requestId, turns } = latestMessageWork(session);
  return { since: turns[0]?.startSeq ?? session.ledger.lastSeq, requestId };
}

export function progressOf(session: Session, target: WaitTarget): Progress {
  const { since, requestId, includesJobs } = target;
  const { ledger } = session;
  const next = requestId === undefined ? ledger.turnAfter(since) : undefined;
  const own =
    requestId === undefined ? next && workFrom(session, next) : workOfRequest(session, requestId);
  const work = own && includesJobs ? withFollowUps(session, own) : own;
  const awaitsJobs = includesJobs && hasJobWork(session);
  if (work?.ending && !awaitsJobs) {
    return { state: "finished", work, cursor: work.turns.at(-1)?.endSeq ?? ledger.lastSeq };
  }

  const cursor = Math.min(ledger.lastSeq, (work?.turns[0]?.endSeq ?? Infinity) - 1);
  if (session.questions.open.some(({ resolve }) => resolve)) {
    return { state: "question", work, cursor };
  }
  return { state: work || awaitsJobs || session.isRunning ? "working" : "idle", work, cursor };
}

/** Between a job's end and the turn that it starts, the agent is at work and no run is open yet. */
function hasJobWork({ jobs, runs, agent }: Session): boolean {
  const isWaking = !runs.current && (agent?.isWorking ?? false);
  return jobs.running.length > 0 || isWaking || (runs.latest.isFollowUp && !runs.latest.outcome);
}

/**
 * Resolves to the progress of each, once one has something to report, none is at work, or `signal`
 * aborts. `onWake` runs before each pause.
 */
export async function waitForAny(
  sought: Sought[],
  signal: AbortSignal,
  onWake: (working: Found[]) => void,
): Promise<Found[]> {
  for (;;) {
    const found = sought.map((one) => ({ ...one, ...progressOf(one.session, one.target) }));
    const working = found.filter(({ state }) => state === "working");
    const hasNews = found.some(({ state }) => state === "finished" || state === "question");
    if (hasNews || working.length === 0 || signal.aborted) return found;
    onWake(working);
    await nextChange(working, signal);
    await Promise.all(working.map(({ session }) => session.sync()));
  }
}

async function nextChange(working: Sought[], signal: AbortSignal): Promise<void> {
  const woken = new AbortController();
  const either = AbortSignal.any([signal, woken.signal]);
  setMaxListeners(0, either);
  await Promise.race(working.map(({ session }) => session.changed.next(either, RECHECK_MS)));
  woken.abort();
}
