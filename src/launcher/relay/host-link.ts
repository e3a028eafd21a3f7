import type { HostFolder } from "../../host/folder.ts";
import { BridgeError } from "../../support/errors.ts";
import { readIfPresent } from "../../support/files.ts";
import { LineSplitter } from "../../support/rpc/lines.ts";
import { log } from "../../support/log.ts";
import type { HostConnection } from "../hosts/join.ts";
import { frameOf, type Message, type Protocol } from "./exchange.ts";

/** Nearly all of a host's output starts like this, and needs no parsing. */
const SESSION_UPDATE = Buffer.from('{"jsonrpc":"2.0","method":"session/update"');

/** A launcher's connection to one host. Its own requests and their responses never reach the client. */
export class HostLink {
  /** Resolves once the socket has closed, and a private host has ended. */
  readonly closed: Promise<void>;
  readonly socket: HostConnection<Protocol>["socket"];
  readonly folder: HostFolder;
  readonly #ownRequests = new Map<unknown, (response: Message) => void>();
  #requestCount = 0;

  /** `translate` gives what the client is to see of a message. */
  constructor(host: HostConnection<Protocol>, translate: (message: Message) => Message) {
    const { socket } = host;
    this.socket = socket;
    this.folder = host.folder;
    this.closed = new Promise((resolve) => {
      if (socket.destroyed) resolve(undefined);
      else socket.once("close", resolve);
    }).then(host.close);

    // Only whole lines go out, so that a host that dies cannot leave half a frame on stdout.
    const lines = new LineSplitter();
    socket.on("data", (chunk: Buffer) => {
      const frames = lines.push(chunk).flatMap(({ bytes }) => this.#forClient(bytes, translate));
      if (!process.stdout.write(Buffer.concat(frames))) socket.pause();
    });
    socket.resume();
  }

  /** A failure is only logged: the client hears of it when it uses what was not restored. */
  async request(method: string, params: Message["params"]): Promise<void> {
    const id = `dsh-bridge-launcher-${this.#requestCount++}`;
    const answered = new Promise<Message>((resolve) => this.#ownRequests.set(id, resolve));
    this.socket.write(frameOf({ id, method, params }));
    const response = await Promise.race([answered, this.closed]);
    if (response?.error) log(`The new host refused ${method}: ${response.error.message}`);
  }

  notify(method: string): void {
    this.socket.write(frameOf({ method }));
  }

  #forClient(line: Buffer, translate: (message: Message) => Message): Buffer[] {
    if (line.subarray(0, SESSION_UPDATE.length).equals(SESSION_UPDATE)) return [line];
    const message = JSON.parse(line.toString()) as Message;
    const settleOwn = this.#ownRequests.get(message.id);
    if (settleOwn) {
      this.#ownRequests.delete(message.id);
      settleOwn(message);
      return [];
    }
    const translated = translate(message);
    return [translated === message ? line : Buffer.from(frameOf(translated))];
  }
}

export function hostLost({ guestOf, log: logFile }: HostFolder): BridgeError {
  if (guestOf !== undefined) {
    const message = `The dsh of the profile "${guestOf}" has ended, or has unloaded dsh-bridge. Once it is back, send the request again.`;
    return new BridgeError("host_lost", message);
  }
  const reason = /^dsh-bridge: Stopping(, because .*)\.$/m.exec(readIfPresent(logFile) ?? "")?.[1];
  const message = `The dsh-bridge host has ended${reason ?? ""}. Send the request again, and a new host will serve it. The log is ${logFile}`;
  return new BridgeError("host_lost", message, { log: logFile });
}
