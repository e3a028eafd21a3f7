import type { Bridge } from "../../core/bridge.ts";
import type { Client } from "../../core/run/client.ts";
import type { Capabilities } from "../../generated/acp/capabilities.gen.ts";
import type { CLIENT_RESULTS } from "../../generated/acp/client-results.gen.ts";
import type { ClientMethods } from "../../generated/acp/methods.gen.ts";
import type { Outbox } from "./outbox.ts";

/** The part of `Connection` that threads and requests to the client use. It is apart so that they need not import it. */
export interface Peer extends Client {
  readonly bridge: Bridge;
  readonly capabilities: Capabilities;
  readonly outbox: Outbox;
  request<M extends keyof typeof CLIENT_RESULTS>(
    method: M,
    params: ClientMethods[M]["params"],
    signal: AbortSignal,
  ): Promise<ClientMethods[M]["result"]>;
}
