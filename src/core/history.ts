import type { SessionEvent } from "../generated/events.gen.ts";
import type { Environment } from "./environment.ts";

/** An event of the subagent at the end of `lineage`, as its ancestor's feed carries it. */
export const nested = (event: SessionEvent, lineage: readonly string[]): SessionEvent =>
  lineage.reduceRight<SessionEvent>(
    (inner, childId) => ({ type: "bridge/child", data: { childId, event: inner } }),
    event,
  );

/** The feed that was sent live, rebuilt from a session's log, its notes and its subagents' logs. */
export async function rebuildFeed(
  environment: Environment,
  sessionId: string,
  logged: SessionEvent[],
): Promise<SessionEvent[]> {
  const notes = Map.groupBy(await environment.notes.read(sessionId), ({ after }) => after);
  const feed: SessionEvent[] = [];
  for (const event of logged) {
    feed.push(event);
    for (const note of notes.get(event.seq!) ?? []) feed.push(note.event);
    if (event.type !== "subagent/catalog") continue;

    const { childId } = event.data;
    // A child's damaged log must not lock the user out of the parent.
    const child = await environment.dsh.store.read(childId).catch(() => undefined);
    const own = child?.events.filter(({ seq }) => seq! >= child.firstOwnSeq) ?? [];
    for (const inner of await rebuildFeed(environment, childId, own))
      feed.push(nested(inner, [childId]));
  }
  return feed;
}
