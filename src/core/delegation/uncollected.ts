import { BoundedMap } from "../../support/bounded-map.ts";

const MOST_REMEMBERED = 1000;

/** The messages of one caller whose endings it has not been given yet. */
export class Uncollected {
  /** Each message's session, oldest first. */
  readonly #sent = new BoundedMap<string, string>(MOST_REMEMBERED);
  readonly #collected = new BoundedMap<string, true>(MOST_REMEMBERED);

  get sessionIds(): string[] {
    return [...new Set(this.#sent.values())];
  }

  add(sessionId: string, requestId: string): void {
    this.#sent.set(requestId, sessionId);
  }

  /** Oldest first. */
  of(sessionId: string): string[] {
    return [...this.#sent].filter(([, id]) => id === sessionId).map(([requestId]) => requestId);
  }

  wasCollected(requestId: string): boolean {
    return this.#collected.has(requestId);
  }

  collect(requestIds: string[]): void {
    for (const id of requestIds) {
      this.#sent.delete(id);
      this.#collected.set(id, true);
    }
  }
}
