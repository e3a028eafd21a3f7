// What a launcher and a host say to each other, as lines of JSON. See schemas/stored/handshake-*.yaml.
//   host: challenge.  launcher: creates the proof file, then request.  host: reply.
// After that the socket belongs to the service. `status` and `stop` reach hosts of other releases.
import type { Socket } from "node:net";
import type { ErrorCode } from "../generated/errors.gen.ts";
import type { HostSettings } from "../generated/settings.gen.ts";
import type { HandshakeChallenge } from "../generated/stored/handshake-challenge.gen.ts";
import {
  handshakeReplyFormat,
  type HandshakeReply,
} from "../generated/stored/handshake-reply.gen.ts";
import type { HandshakeRequest } from "../generated/stored/handshake-request.gen.ts";
import type { RunningDsh } from "../generated/stored/host-status.gen.ts";
import { BridgeError } from "../support/errors.ts";
import { explainFailure, type Format } from "../support/validation.ts";

/** Holds a `HostPlan` as JSON, and makes the plugin a host. */
export const PLAN_VARIABLE = "DSH_BRIDGE_HOST";
/** The Cordis service that the plugin provides, so that the profile can insist on it. */
export const LOADED_SERVICE = "dshBridge";
/** A host that is asked to stop exits by force after this long. */
export const STOP_LIMIT_MS = 15_000;
/** A request holds a whole environment, and the text of the profile's patches. */
const MAX_LINE_BYTES = 16 * 1024 * 1024;

export type Identity = NonNullable<HandshakeRequest["identity"]>;
export type { RunningDsh };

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

/** Each service has its own parameters and result. */
type Open<Message, Field extends keyof Message> = Omit<Message, Field> & { [_ in Field]?: unknown };

export function send(
  socket: Socket,
  message: HandshakeChallenge | Open<HandshakeRequest, "params"> | Open<HandshakeReply, "result">,
): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

export function sendFailure(socket: Socket, error: unknown): void {
  const { code, message } = BridgeError.from(error);
  send(socket, { error: { code, message } });
}

/** Reads one message, and leaves the socket paused just after it. Rejects if the peer leaves. */
export async function receive<Message>(socket: Socket, format: Format<Message>): Promise<Message> {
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
  return checked(JSON.parse(line.toString()), format);
}

/** Gives the result of a reply, or throws its error. */
export async function receiveResult(socket: Socket): Promise<unknown> {
  const { result, error } = await receive(socket, handshakeReplyFormat);
  if (error) throw new BridgeError(error.code as ErrorCode, error.message);
  return result;
}

export function checked<Message>(message: unknown, { isValid }: Format<Message>): Message {
  if (isValid(message)) return message;
  throw new BridgeError(
    "invalid_request",
    `A launcher and a host do not understand each other: ${explainFailure(isValid, "the message")}. They may be of different releases, so use the copy of dsh-bridge that started the host.`,
  );
}
