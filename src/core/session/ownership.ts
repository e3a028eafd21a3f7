import { BoundedMap } from "../../support/bounded-map.ts";
import type { Client } from "../run/client.ts";

const MOST_REMEMBERED = 10_000;

/** Which caller last acted on each session of one host. */
export class Ownership {
  /** Ids only, so that a caller that has gone is not kept in memory. */
  readonly #owners = new BoundedMap<string, string>(MOST_REMEMBERED);

  claim(sessionId: string, { id }: Client): void {
    this.#owners.set(sessionId, id);
  }

  isOwner({ id }: Client, sessionId: string): boolean {
    return this.#owners.get(sessionId) === id;
  }

  /** The latest first. */
  sessionsOf(client: Client): string[] {
    return [...this.#owners.keys()].filter((id) => this.isOwner(client, id)).reverse();
  }
}
