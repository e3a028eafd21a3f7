import type {
  RequestId,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Bridge } from "../../../core/bridge.ts";
import type { Launch } from "../../../core/run/client.ts";
import { Caller } from "../../../core/delegation/caller.ts";
import { Lease } from "../../../core/delegation/lease.ts";
import { withDefaults, type DefaultedSettings } from "../../../support/settings.ts";
import { Connection } from "../connection.ts";
import { Refusal } from "./admission.ts";

const MOST_CLIENTS = 1000;

export class HttpClient {
  readonly connection: Connection;
  readonly lease: Lease;
  /** Only a client of the 2025 revisions has one, from its `initialize`. */
  transport: WebStandardStreamableHTTPServerTransport | undefined;
  readonly #unanswered = new Set<RequestId>();

  constructor(caller: Caller) {
    this.connection = new Connection(caller);
    this.lease = new Lease(caller);
  }

  /** Marks request ids as in use. Undefined if one is already. */
  claim(ids: RequestId[]): Disposable | undefined {
    if (ids.some((id) => this.#unanswered.has(id))) return undefined;
    for (const id of ids) this.#unanswered.add(id);
    return { [Symbol.dispose]: () => ids.forEach((id) => this.#unanswered.delete(id)) };
  }

  async close(): Promise<void> {
    await this.connection.finish(() => this.lease.end());
    await this.transport?.close();
  }
}

/** The clients of one endpoint. One whose lease has run out is remembered, so a script can pause and go on. */
export class HttpClients {
  readonly #bridge: Bridge;
  readonly #launch: Launch;
  readonly #known = new Map<string, HttpClient>();
  readonly #anonymous = new Map<boolean, HttpClient>();

  constructor(bridge: Bridge, launch: Launch) {
    this.#bridge = bridge;
    this.#launch = launch;
  }

  get tools(): DefaultedSettings["tools"] {
    return withDefaults(this.#launch.settings).tools;
  }

  find(key: string): HttpClient | undefined {
    const client = this.#known.get(key);
    if (client && this.#known.delete(key)) this.#known.set(key, client);
    return client;
  }

  add(key: string): HttpClient {
    if (this.#known.size >= MOST_CLIENTS) this.#forgetOldest();
    const client = new HttpClient(new Caller(this.#bridge, this.#launch));
    this.#known.set(key, client);
    return client;
  }

  /** Those that cannot ask a person are kept apart, so that their approvals are denied at once. */
  anonymous(canAskPerson: boolean): HttpClient {
    if (!this.#anonymous.has(canAskPerson)) {
      const caller = new Caller(this.#bridge, this.#launch, { isAnonymous: true });
      caller.name = "unnamed HTTP callers";
      caller.arrive();
      this.#anonymous.set(canAskPerson, new HttpClient(caller));
    }
    return this.#anonymous.get(canAskPerson)!;
  }

  async remove(key: string): Promise<void> {
    const client = this.#known.get(key);
    this.#known.delete(key);
    await client?.close();
  }

  async close(): Promise<void> {
    const all = [...this.#known.values(), ...this.#anonymous.values()];
    this.#known.clear();
    await Promise.all(all.map((client) => client.close()));
  }

  #forgetOldest(): void {
    const oldest = [...this.#known].find(
      ([, { lease }]) => !lease.isInUse && !lease.caller.isWorking,
    );
    if (!oldest) throw new Refusal(503, `${MOST_CLIENTS} clients are busy. Try again later.`);
    void this.remove(oldest[0]);
  }
}
