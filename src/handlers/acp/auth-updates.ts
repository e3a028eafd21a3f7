import { isDeepStrictEqual } from "node:util";
import type { Bridge } from "../../core/bridge.ts";
import type { AuthStatusResponse } from "../../generated/acp/types.gen.ts";
import { Serial } from "../../support/async.ts";
import { logFailure } from "../../support/log.ts";
import { accountsOf } from "./auth.ts";
import type { Outbox } from "./outbox.ts";

/** One client's sign-in status. Updates begin once it has asked, since older clients treat them as errors. */
export class AuthUpdates {
  readonly #bridge: Bridge;
  readonly #outbox: Outbox;
  readonly #inOrder = new Serial();
  #lastSent: AuthStatusResponse | undefined;
  #stopListening: (() => void) | undefined;

  constructor(bridge: Bridge, outbox: Outbox) {
    this.#bridge = bridge;
    this.#outbox = outbox;
  }

  answer(): Promise<AuthStatusResponse> {
    this.#stopListening ??= this.#bridge.account.onChange(() => {
      this.#inOrder
        .run(() => this.#sendIfChanged())
        .catch(logFailure("reading the sign-in status"));
    });
    return this.#inOrder.run(async () => (this.#lastSent = await this.#read()));
  }

  stop(): void {
    this.#stopListening?.();
  }

  async #sendIfChanged(): Promise<void> {
    const params = await this.#read();
    if (isDeepStrictEqual(params, this.#lastSent)) return;
    this.#lastSent = params;
    this.#outbox.send({ jsonrpc: "2.0", method: "auth/status_update", params });
  }

  async #read(): Promise<AuthStatusResponse> {
    const accounts = await accountsOf(this.#bridge);
    return { state: accounts.length > 0 ? "authenticated" : "unauthenticated", accounts };
  }
}
