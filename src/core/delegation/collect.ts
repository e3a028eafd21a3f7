// Waiting for several sessions, so that the caller gets each ending once.
import { BridgeError, hasCode } from "../../support/errors.ts";
import type { Session } from "../session/session.ts";
import type { Caller } from "./caller.ts";
import { latestTarget, sinceNow, type Found, type Sought, type WaitTarget } from "./wait.ts";
import { isKnownRequest, latestMessageWork } from "./work.ts";

/** Without `ids`, visits the sessions that the caller has a result to collect from. */
export function visitAll<T>(
  caller: Caller,
  ids: string[] | undefined,
  use: (sessions: Session[]) => Promise<T>,
): Promise<T> {
  // Throws for a caller that does not say who it is, whose results would be everybody's.
  if (!ids) caller.ownedIds();

  async function visitRest([id, ...rest]: string[], sessions: Session[]): Promise<T> {
    if (id === undefined) {
      if (sessions.length > 0) return use(sessions);
      const message =
        "You have the result of every task that you sent. To see one again, give session_ids.";
      throw new BridgeError("invalid_params", message);
    }
    let wasFound = false;
    try {
      return await caller.bridge.sessions.visit(id, (session) => {
        wasFound = true;
        return visitRest(rest, [...sessions, session]);
      });
    } catch (error) {
      // An editor may have deleted it.
      if (ids || wasFound || !hasCode(error, "session_not_found")) throw error;
      caller.uncollected.collect(caller.uncollected.of(id));
      return visitRest(rest, sessions);
    }
  }

  return visitRest([...new Set(ids ?? caller.uncollected.sessionIds)], []);
}

/** The caller's oldest uncollected message, or else the running work, or else an ending that it has not seen. */
export function soughtIn({ uncollected }: Caller, session: Session, includesJobs: boolean): Sought {
  // A message that was dropped with its client is not remembered for ever.
  uncollected.collect(uncollected.of(session.id).filter((id) => !isKnownRequest(session, id)));
  const [requestId] = uncollected.of(session.id);
  const now = { since: sinceNow(session), requestId };
  const latest = latestTarget(session);
  const isUnseen = latest.requestId !== undefined && !uncollected.wasCollected(latest.requestId);
  const hasJobs = includesJobs && session.jobs.running.length > 0;
  const isLate = !requestId && !session.isRunning && (isUnseen || hasJobs);
  return { session, target: { ...(isLate ? latest : now), includesJobs } };
}

/** For a wait on one session that has gone quiet: the caller's last message, if that ending is news to it. */
export function lateTarget(
  { uncollected }: Caller,
  session: Session,
  includesJobs: boolean,
): WaitTarget | undefined {
  const sent = uncollected.of(session.id);
  uncollected.collect(sent.slice(0, -1));
  const requestId = sent.findLast((id) => isKnownRequest(session, id));
  if (requestId) return { since: sinceNow(session), requestId };
  return includesJobs && session.jobs.running.length > 0 ? latestTarget(session) : undefined;
}

const URGENCY = ["finished", "question", "working", "idle"];

/** An ending comes before a question, which a caller may have to leave open while it asks its user. */
export function firstOf(all: Found[]): Found {
  const endOf = ({ work }: Found) => work?.turns.at(-1)?.endedAt ?? 0;
  const [first] = all.toSorted(
    (a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state) || endOf(a) - endOf(b),
  ) as [Found];
  return first.state === "idle" ? { ...first, work: latestMessageWork(first.session) } : first;
}

/** Call once `reported` has been collected. */
export const remainingOf = ({ uncollected }: Caller, all: Found[], reported: Found): number =>
  all.filter(({ session, state }) =>
    session === reported.session && state === "finished"
      ? uncollected.of(session.id).length > 0
      : state !== "idle",
  ).length;
