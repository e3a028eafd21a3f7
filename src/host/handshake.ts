// What a launcher and a host say to each other, as lines of JSON:
//   host: Challenge.  launcher: creates the proof file, then Request.  host: Reply.
// After that the socket belongs to the service. `status` and `stop` reach hosts of other
// releases, so fields may be added here but not changed.
import type { Socket } from "node:net";
import type { Launch } from "../core/run/client.ts";
import type { ErrorCode } from "../generated/errors.gen.ts";
import type { HostSettings } from "../generated/settings.gen.ts";
import { BridgeError } from "../support/errors.ts";

/** Holds a `HostPlan` as JSON, and makes the plugin a host. */
export const PLAN_VARIABLE = "DSH_BRIDGE_HOST";
/** The Cordis service that the plugin provides, so that the profile can insist on it. */
export const LOADED_SERVICE = "dshBridge";
/** A host that is asked to stop exits by force after this long. */
export const STOP_LIMIT_MS = 15_000;
/** A request holds a whole environment, and the text of the profile's patches. */
const MAX_LINE_BYTES = 16 * 1024 * 1024;

/** Everything in which two launchers must agree to share a host, by the name of each part. */
export type Identity = Record<string, string>;

export interface RunningDsh {
  version: string;
  path: string;
  /** Why it is not simply the user's own dsh, in their own home. */
  notice?: string | undefined;
  /** Whether another version of dsh uses the same sessions. */
  sharesHome: boolean;
}

export interface HostPlan {
  home: string;
  id: string;
  shared: boolean;
  /** The plugin that the launcher expects dsh to load. */
  plugin: string;
  settings: HostSettings;
  /** As digests. */
  identity: Identity;
  dsh: RunningDsh;
  /** Variables that only dsh's boot should see. */
  bootVariables: string[];
}

/**
 * A sandboxed command can read any token and connect to any socket, but cannot create a file in
 * the host's folder. Each connection has its own challenge, so another's proof is of no use.
 */
export interface Challenge {
  challenge: string;
}

export interface Request<Service = string, Params = unknown> {
  service: Service;
  params: Params;
  launch?: Launch;
  /** From a launcher that did not start this host, and may join it only if they agree. */
  identity?: Identity;
}

export type Reply<Result = unknown> =
  | { result: Result }
  | { error: { code: ErrorCode; message: string } };

export function send(socket: Socket, message: Challenge | Request | Reply): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

export function sendFailure(socket: Socket, error: unknown): void {
  const { code, message } = BridgeError.from(error);
  send(socket, { error: { code, message } });
}

/** Reads one message, and leaves the socket paused just after it. Rejects if the peer leaves. */
export async function receive<Message>(socket: Socket): Promise<Message> {
  const line = await new Promise<Buffer>((resolve, reject) => {
    let received = Buffer.alloc(0);
    const onClose = () => reject(new Error("The connection closed during the handshake."));
    const onData = (chunk: Buffer) => {
      received = Buffer.concat([received, chunk]);
      const end = received.indexOf("\n");
      if (end === -1) return void (received.length > MAX_LINE_BYTES && socket.destroy());
      socket.pause().off("data", onData).off("end", onClose).off("close", onClose);
      if (end + 1 < received.length) socket.unshift(received.subarray(end + 1));
      resolve(received.subarray(0, end));
    };
    if (socket.destroyed) onClose();
    else socket.on("data", onData).once("end", onClose).once("close", onClose).resume();
  });
  return JSON.parse(line.toString()) as Message;
}
