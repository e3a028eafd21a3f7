import type { SessionEvent } from "../../generated/events.gen.ts";
import type { Dsh } from "../../dsh/dsh.ts";
import type { Note, Notes } from "../store/notes.ts";

/** An event of the subagent at the end of `lineage`, as its ancestor's feed carries it. */
export const nested = (event: SessionEvent, lineage: readonly string[]): SessionEvent =>
  lineage.reduceRight<SessionEvent>(
    (inner, childId) => ({ type: "bridge/child", data: { childId, event: inner } }),
    event,
  );

/**
 * The feed that was sent live, rebuilt from a session's log, its notes and its subagents' logs.
 * `isOngoing` says that another process is still writing them.
 */
export async function rebuildFeed(
  sources: { dsh: Dsh; notes: Notes },
  sessionId: string,
  logged: SessionEvent[],
  isOngoing = false,
): Promise<SessionEvent[]> {
  const notes = Map.groupBy(await sources.notes.read(sessionId), ({ after }) => after);
  const feed = notes.get(-1)?.map(({ event }) => event) ?? [];
  for (const event of isOngoing ? withoutMadeUpEnding(logged) : logged) {
    feed.push(event);
    const noted = notes.get(event.seq!) ?? [];
    for (const note of noted) feed.push(note.event);
    // A fork has its source's subagents as notes, since their logs go when the source does.
    if (event.type !== "subagent/catalog" || noted[0]?.event.type === "bridge/child") continue;

    const { childId } = event.data;
    // A child's damaged log must not lock the user out of the parent.
    const child = await sources.dsh.store.read(childId).catch(() => undefined);
    const own = child?.events.filter(({ seq }) => seq! >= child.firstOwnSeq) ?? [];
    for (const inner of await rebuildFeed(sources, childId, own, isOngoing)) {
      feed.push(nested(inner, [childId]));
    }
  }
  return feed;
}

/**
 * All that a rebuilt feed has beyond its log, for a fork whose log ends at `lastSeq`.
 * What was noted between that turn and the next, such as an undo, is part of it.
 */
export function notesOf(feed: SessionEvent[], lastSeq: number): Note[] {
  const nextTurn = feed.findIndex(({ type, seq }) => type === "turn/start" && seq! > lastSeq);
  let after = -1;
  return feed.slice(0, nextTurn === -1 ? undefined : nextTurn).flatMap((event) => {
    after = Math.min(event.seq ?? after, lastSeq);
    return event.seq === undefined ? { after, event } : [];
  });
}

/** The results that dsh makes up for the calls of a turn that is still open. */
const MADE_UP_RESULTS = ["TOOL_NOT_STARTED", "TOOL_OUTCOME_UNKNOWN"];

/** dsh closes an open turn like this for whoever reads its log, whether the writer is alive or not. */
export function isCutOff(logged: SessionEvent[]): boolean {
  const last = logged.at(-1);
  return last?.type === "turn/end" && last.data.reason?.kind === "interrupted";
}

/** A log as far as its writer has really got. */
function withoutMadeUpEnding(logged: SessionEvent[]): SessionEvent[] {
  if (!isCutOff(logged)) return logged;
  const open = logged.slice(0, -1);
  const lastReal = open.findLastIndex(
    ({ type, data }) => type !== "tool/result" || !MADE_UP_RESULTS.includes(data.error?.code ?? ""),
  );
  return open.slice(0, lastReal + 1);
}
