import { untilAborted } from "../../support/async.ts";
import { logFailure } from "../../support/log.ts";
import type { Client, ToolServer } from "../run/client.ts";

/** What a client brings to the turns that it begins, and to no other client's. */
export interface Equipment {
  extraRoots: string[];
  /** They hold secrets, so they are never stored. */
  toolServers: ToolServer[];
}

/** The clients that hold a session, and the way to put something to the right one. */
export class Holders {
  readonly #departures = new Map<Client, AbortController>();
  /** It outlasts a departure, as the client's turn may. */
  readonly #equipment = new WeakMap<Client, Equipment>();

  get all(): Client[] {
    return [...this.#departures.keys()];
  }

  has(client: Client): boolean {
    return this.#departures.has(client);
  }

  add(client: Client): void {
    if (!this.has(client)) this.#departures.set(client, new AbortController());
  }

  equip(client: Client, equipment: Equipment): void {
    this.#equipment.set(client, equipment);
  }

  equipmentOf(client: Client | undefined): Equipment | undefined {
    return client && this.#equipment.get(client);
  }

  remove(client: Client): void {
    this.#departures.get(client)?.abort();
    this.#departures.delete(client);
  }

  /**
   * Asks `author`, who began the turn. Only if it has left, or no client began the turn, are the
   * others asked, one after another. Undefined means that nobody answered.
   */
  async consult<T>(
    author: Client | undefined,
    signal: AbortSignal,
    ask: (client: Client, signal: AbortSignal) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const asked = new Set<Client>();
    while (!signal.aborted) {
      const client =
        author && this.has(author) ? author : this.all.find((other) => !asked.has(other));
      if (!client || asked.has(client)) break;
      asked.add(client);
      const wanted = AbortSignal.any([signal, this.#departures.get(client)!.signal]);
      try {
        const answer = await untilAborted(ask(client, wanted), wanted);
        if (answer !== undefined) return answer;
      } catch (error) {
        if (!wanted.aborted) logFailure(`asking ${client.name}`)(error);
      }
    }
    return undefined;
  }
}
