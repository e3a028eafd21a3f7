import { logFailure } from "../../support/log.ts";
import type { Caller } from "./caller.ts";

/** Decides when a caller with no connection of its own has gone. Whatever it has open is a heartbeat. */
export class Lease {
  readonly caller: Caller;
  #open = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(caller: Caller) {
    this.caller = caller;
  }

  get isInUse(): boolean {
    return this.#open > 0;
  }

  /** Marks a request or a stream. Call the result once when it closes, saying if the caller dropped it. */
  begin(): (wasDropped: boolean) => void {
    clearTimeout(this.#timer);
    this.#open++;
    this.caller.arrive();
    return (wasDropped) => {
      if (--this.#open > 0 || this.caller.isAnonymous) return;
      const { client_lease_seconds: lease, client_disconnect_grace_seconds: grace } =
        this.caller.settings;
      if (!wasDropped && lease === 0) return;
      const expire = () => {
        // From 2026-07-28 on, a client has no request open while it shows a form.
        if (!wasDropped && this.caller.consents.isWithPerson) this.#timer?.refresh();
        else void this.end();
      };
      this.#timer = setTimeout(expire, (wasDropped ? grace : lease) * 1000).unref();
    };
  }

  end(): Promise<void> {
    clearTimeout(this.#timer);
    return this.caller.depart().catch(logFailure("ending a lease"));
  }
}
