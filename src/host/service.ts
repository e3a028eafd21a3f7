import type { Socket } from "node:net";
import type { Bridge } from "../core/bridge.ts";
import type { Launch } from "../core/run/client.ts";
import type { Identity, RunningDsh } from "./handshake.ts";

export interface ServiceHost {
  readonly bridge: Bridge;
  readonly shared: boolean;
  /** As digests. */
  readonly identity: Identity;
  readonly dsh: RunningDsh | undefined;
  stop(reason: string): void;
}

/** Something that a launcher can ask a host for. */
export interface Service<Params = object, Result = null> {
  /** Gives the result that ends the handshake. */
  answer(host: ServiceHost, params: Params): Result | Promise<Result>;
  /**
   * Takes over the socket after the handshake, and resolves when its client has gone. Until then
   * the host is not idle.
   */
  serve?(bridge: Bridge, socket: Socket, launch: Launch): Promise<void>;
}
