import { isDeepStrictEqual } from "node:util";
import type { SessionEvent } from "../../generated/events.gen.ts";
import type { Dsh } from "../../dsh/dsh.ts";
import type { Note, Notes } from "../store/notes.ts";

/** An event of the subagent at the end of `lineage`, as its ancestor's feed carries it. */
export const nested = (event: SessionEvent, lineage: readonly string[]): SessionEvent =>
  lineage.reduceRight<SessionEvent>(
    (inner, childId) => ({ type: "bridge/child", data: { childId, event: inner } }),
    event,
  );

/** The feed that was sent live, rebuilt from a session's log, its notes and its subagents' logs. */
export async function rebuildFeed(
  sources: { dsh: Dsh; notes: Notes },
  sessionId: string,
  logged: SessionEvent[],
): Promise<SessionEvent[]> {
  const notes = Map.groupBy(await sources.notes.read(sessionId), ({ after }) => after);
  const feed = notes.get(-1)?.map(({ event }) => event) ?? [];
  for (const event of logged) {
    feed.push(event);
    const noted = notes.get(event.seq!) ?? [];
    for (const note of noted) feed.push(note.event);
    // A fork has its source's subagents as notes, since their logs go when the source does.
    if (event.type !== "subagent/catalog" || noted[0]?.event.type === "bridge/child") continue;

    const { childId } = event.data;
    // A child's damaged log must not lock the user out of the parent.
    const child = await sources.dsh.store.read(childId).catch(() => undefined);
    const own = child?.events.filter(({ seq }) => seq! >= child.firstOwnSeq) ?? [];
    for (const inner of await rebuildFeed(sources, childId, own)) {
      feed.push(nested(inner, [childId]));
    }
  }
  return feed;
}

/** All that a rebuilt feed has beyond its log, up to `lastSeq`. */
export function notesOf(feed: SessionEvent[], lastSeq: number): Note[] {
  let after = -1;
  return feed.flatMap((event) => {
    after = event.seq ?? after;
    // An undo, or a job's last change, follows the end of its turn.
    const isOfFiles = event.type === "bridge/undo" || event.type === "bridge/checkpoint";
    const isIncluded = after < lastSeq || (after === lastSeq && isOfFiles);
    return event.seq === undefined && isIncluded ? { after, event } : [];
  });
}

/**
 * The events with which dsh, as it reads a log, ends a turn that is still open. If another
 * process is running that turn, real events will take their `seq`. The last real event comes
 * first, since dsh also presumes events that no feed has, and those leave a gap.
 */
export function presumedEnding(history: SessionEvent[]): SessionEvent[] {
  const last = history.at(-1);
  if (last?.type !== "turn/end" || last.data.reason?.kind !== "interrupted") return [];
  const from = history.findLastIndex((event) => event !== last && event.type !== "tool/result") + 1;
  const lastReal = history.findLast(({ seq }, index) => index < from && seq !== undefined);
  return lastReal ? [lastReal, ...history.slice(from)] : [];
}

/** What a reader lacks, who has seen a history up to `lastSeq` that ended with `presumed`. */
export function eventsSince(
  history: SessionEvent[],
  lastSeq: number,
  presumed: SessionEvent[],
): SessionEvent[] {
  const lastSure = presumed[0]?.seq ?? lastSeq;
  const first = history.findIndex(({ seq = -1 }) => seq > lastSure);
  const later = first === -1 ? [] : history.slice(first);
  return later.filter(
    (event) => !presumed.some((seen) => seen.seq === event.seq && isDeepStrictEqual(seen, event)),
  );
}
