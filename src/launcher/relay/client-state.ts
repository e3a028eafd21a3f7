import type { Message } from "./exchange.ts";

export const INITIALIZED = "notifications/initialized";
const OPENS_SESSION = /^session\/(?:new|fork|load|resume)$/;
const ENDS_SESSION = /^session\/(?:close|delete)$/;

/** What a client has set up on its connection, so that a new host can be told the same. */
export class ClientState {
  #initialize: Message["params"];
  #isInitialized = false;
  /** The parameters of `session/resume`, by session. */
  readonly #sessions = new Map<unknown, Message["params"]>();

  /** For each request that succeeded, and each notification that was delivered. */
  note({ method, params = {} }: Message, result?: Message["result"]): void {
    if (method === "initialize") this.#initialize = params;
    else if (method === INITIALIZED) this.#isInitialized = true;
    else if (ENDS_SESSION.test(String(method))) this.#sessions.delete(params.sessionId);
    else if (OPENS_SESSION.test(String(method))) {
      const sessionId = result?.sessionId ?? params.sessionId;
      // The session has stored its picks, and they may have changed since it was opened.
      this.#sessions.set(sessionId, { ...params, sessionId, configOptions: undefined });
    }
  }

  /** Resuming, unlike loading, does not replay what the client already shows. */
  async restore(host: {
    request(method: string, params: Message["params"]): Promise<unknown>;
    notify(method: string): void;
  }): Promise<void> {
    if (this.#initialize) await host.request("initialize", this.#initialize);
    if (this.#isInitialized) host.notify(INITIALIZED);
    const sessions = [...this.#sessions.values()];
    await Promise.all(sessions.map((params) => host.request("session/resume", params)));
  }
}
