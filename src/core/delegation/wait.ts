import type { Session } from "../session/session.ts";
import { workFrom, workOfRequest, type Work } from "./work.ts";

export interface WaitTarget {
  /** A `seq`. Turns that had ended by then do not count. */
  since: number;
  requestId?: string;
}

export interface Progress {
  state: "finished" | "question" | "working" | "idle";
  work: Work | undefined;
  /** A `since` that neither repeats what this reports nor skips what it does not. */
  cursor: number;
}

/** No event tells that an agent with no prompt has gone idle, or that another host has written. */
const RECHECK_MS = 250;

/** The `since` that means now. A prompt that is between two of its turns is not over, and still counts. */
export function sinceNow({ ledger, runs, turnElsewhere }: Session): number {
  return (
    (turnElsewhere ?? (runs.latest.outcome ? undefined : runs.latest.turns[0]))?.startSeq ??
    ledger.lastSeq
  );
}

export function look(session: Session, { since, requestId }: WaitTarget): Progress {
  const { ledger } = session;
  const next = requestId === undefined ? ledger.turnAfter(since) : undefined;
  const work =
    requestId === undefined ? next && workFrom(session, next) : workOfRequest(session, requestId);
  if (work?.ending) {
    return { state: "finished", work, cursor: work.turns.at(-1)?.endSeq ?? ledger.lastSeq };
  }

  const cursor = Math.min(ledger.lastSeq, (work?.turns[0]?.endSeq ?? Infinity) - 1);
  if (session.questions.open.some(({ resolve }) => resolve)) {
    return { state: "question", work, cursor };
  }
  return { state: work || session.isRunning ? "working" : "idle", work, cursor };
}

/** Resolves once there is something to report, or `signal` aborts. `onWake` runs before each pause. */
export async function waitFor(
  session: Session,
  target: WaitTarget,
  signal: AbortSignal,
  onWake: () => void,
): Promise<Progress> {
  for (;;) {
    const progress = look(session, target);
    if (progress.state !== "working" || signal.aborted) return progress;
    onWake();
    await session.changed.next(signal, RECHECK_MS);
    await session.sync();
  }
}
