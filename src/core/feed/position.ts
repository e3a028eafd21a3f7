import type { SessionEvent } from "../../generated/events.gen.ts";

/**
 * How far a feed has got. A subagent's events are kept where it was started, and not at the end,
 * so each agent has a place of its own: its last logged event, and the number of notes since.
 */
export class Position {
  readonly #places = new Map<string | undefined, { seq: number; notes: number }>();

  /** Moves past an event, and gives the agent that it is from. */
  advance(event: SessionEvent, childId?: string): string | undefined {
    if (event.type === "bridge/child") return this.advance(event.data.event, event.data.childId);
    const place = this.#places.get(childId) ?? { seq: -1, notes: 0 };
    if (event.seq === undefined) place.notes++;
    else Object.assign(place, { seq: event.seq, notes: 0 });
    this.#places.set(childId, place);
    return childId;
  }

  /** The events of a later copy of the feed that lie beyond this position. */
  newIn(history: SessionEvent[]): SessionEvent[] {
    const later = new Position();
    return history.filter((event) => {
      const agent = later.advance(event);
      const [seen, now] = [this.#places.get(agent), later.#places.get(agent)!];
      return !seen || (now.seq - seen.seq || now.notes - seen.notes) > 0;
    });
  }
}
