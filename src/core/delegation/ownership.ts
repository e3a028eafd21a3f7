import type { Client } from "../client.ts";

const MOST_REMEMBERED = 10_000;

/** Which caller last acted on each session of one host. */
export class Ownership {
  /** Ids only, so that a caller that has gone is not kept in memory. */
  readonly #owners = new Map<string, string>();

  claim(sessionId: string, { id }: Client): void {
    this.#owners.delete(sessionId);
    this.#owners.set(sessionId, id);
    if (this.#owners.size > MOST_REMEMBERED) this.#owners.delete(this.#owners.keys().next().value!);
  }

  isOwner({ id }: Client, sessionId: string): boolean {
    return this.#owners.get(sessionId) === id;
  }

  /** The latest first. */
  sessionsOf(client: Client): string[] {
    return [...this.#owners.keys()].filter((id) => this.isOwner(client, id)).reverse();
  }
}
