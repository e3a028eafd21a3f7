import { untilAborted, Wakeup } from "../../support/async.ts";
import { logFailure } from "../../support/log.ts";
import { Approvals } from "../policy/approvals.ts";
import type { Client, Reply } from "../run/client.ts";
import type { Resources } from "../run/run.ts";

const NOBODY: Reply = {
  kind: "unanswerable",
  reason: "No connected client can answer. Put the question in your reply instead.",
};

/** All of this ends when the client leaves the session. */
export interface Hold {
  readonly client: Client;
  readonly approvals: Approvals;
  readonly departure: AbortController;
}

/** The clients that have a session open, and the way to put a request to the right one. */
export class Holders {
  readonly #holds = new Map<Client, Hold>();
  /** These outlast a departure, as a prompt on its way to dsh may. */
  readonly #resources = new WeakMap<Client, Omit<Resources, "env">>();

  readonly #arrivals = new Wakeup();
  /** Set while work goes on for a client that has left and is expected back. */
  #isAwaitingReturn = false;

  get all(): Client[] {
    return [...this.#holds.keys()];
  }

  has(client: Client): boolean {
    return this.#holds.has(client);
  }

  add(client: Client): void {
    if (this.has(client)) return;
    const departure = new AbortController();
    this.#holds.set(client, { client, approvals: new Approvals(), departure });
  }

  remove(client: Client): void {
    this.#holds.get(client)?.departure.abort();
    this.#holds.delete(client);
  }

  approvalsOf(client: Client | undefined): Approvals | undefined {
    return client && this.#holds.get(client)?.approvals;
  }

  /** Requests wait from now on, until a client follows the session again. */
  awaitReturn(): void {
    this.#isAwaitingReturn = true;
  }

  onFollower(): void {
    this.#isAwaitingReturn = false;
    this.#arrivals.notify();
  }

  /** Sets the folders and MCP servers of the client's later runs. */
  equip(client: Client, resources: Omit<Resources, "env">): void {
    this.#resources.set(client, resources);
  }

  resourcesOf(client: Client): Resources {
    const { env } = client.launch;
    return { env, extraRoots: [], toolServers: [], ...this.#resources.get(client) };
  }

  /**
   * Asks `client`, whose work it is. Only if it has left, or no client began the work, are the
   * others asked, one after another.
   */
  async ask(
    client: Client | undefined,
    signal: AbortSignal,
    ask: (hold: Hold, signal: AbortSignal) => Promise<Reply>,
  ): Promise<Reply> {
    const asked = new Set<Hold>();
    let reply = NOBODY;
    while (!signal.aborted && reply.kind === "unanswerable") {
      const isPresent = client !== undefined && this.has(client);
      if (this.#isAwaitingReturn && !isPresent) await this.#arrivals.next(signal);
      if (signal.aborted) break;
      const hold =
        (client && this.#holds.get(client)) ??
        [...this.#holds.values()].find((other) => !asked.has(other));
      if (!hold || asked.has(hold)) break;
      asked.add(hold);
      const wanted = AbortSignal.any([signal, hold.departure.signal]);
      try {
        reply = await untilAborted(ask(hold, wanted), wanted);
      } catch (error) {
        if (!wanted.aborted) logFailure(`asking ${hold.client.name}`)(error);
      }
    }
    return reply;
  }
}
