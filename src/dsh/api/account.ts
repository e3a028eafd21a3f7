import type { DshContext } from "./context.ts";
import type { RequiredServices } from "./services.ts";
import type { KeyTrial } from "./try-key.ts";

const KEY = "DEEPSEEK_API_KEY";

export interface AccountStatus {
  /** Where the DeepSeek key comes from: `file` is dsh's own store. Undefined without one. */
  keySource: string | undefined;
  hasAccount: boolean;
}

/** The DeepSeek key, in the credential store that all of dsh's profiles share. */
export class Account {
  readonly #ctx: DshContext;
  readonly #services: RequiredServices;

  constructor(ctx: DshContext, services: RequiredServices) {
    this.#ctx = ctx;
    this.#services = services;
  }

  async status(): Promise<AccountStatus> {
    const key = await this.#services.credentials.describe(KEY);
    const account = await this.#ctx.get("deepseekAccount")?.getState();
    return {
      keySource: key.configured ? key.source : undefined,
      hasAccount: account !== undefined && account.status !== "signed-out",
    };
  }

  signIn(key: string): Promise<void> {
    return this.#services.credentials.set(KEY, key);
  }

  /** Gives the function that ends the listening. */
  onChange(listener: () => void): () => void {
    return this.#ctx.on("credentials/reference-updated", listener);
  }

  /** Tries `key`, or else the one that dsh has, against DeepSeek. Only for a private host. */
  async tryKey(key?: string): Promise<KeyTrial> {
    return (await import("./try-key.ts")).tryKey(this.#ctx, KEY, key);
  }

  signOut(): Promise<void> {
    return this.#services.credentials.unset(KEY);
  }
}
