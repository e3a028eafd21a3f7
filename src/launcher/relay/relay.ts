import type { Socket } from "node:net";
import type { HostFolder } from "../../host/folder.ts";
import type { ServiceName } from "../../host/services/index.ts";
import { BridgeError } from "../../support/errors.ts";
import { log } from "../../support/log.ts";
import { exitCodeFor, STOP_SIGNALS } from "../../support/processes.ts";
import type { SettingFlags } from "../../support/settings.ts";
import { connectToHost } from "../hosts/connect.ts";
import { PendingRequests } from "./pending-requests.ts";

/** How long the host gets to answer and save once the client has left. */
export const LEAVE_LIMIT_MS = 10_000;
/** How long a launcher that has no host waits for the request that it can answer with the reason. */
const FIRST_REQUEST_LIMIT_MS = 10_000;

/**
 * Joins stdio to a host's JSON-RPC service, and resolves to the exit code. Whatever goes wrong,
 * every request gets an answer.
 */
export async function relayStdio(service: ServiceName, flags: SettingFlags): Promise<number> {
  if (process.stdin.isTTY) {
    log("This command is for a client to start: it speaks JSON-RPC on stdio. Ctrl-D ends it.");
  }
  const pending = new PendingRequests();
  try {
    const host = await connectToHost(service, {}, flags).catch(async (error: unknown) => {
      await readFirstRequest(pending);
      throw error;
    });
    const exitCode = await relay(host.socket, pending);
    await host.close();
    const lost = hostLost(host.folder);
    if (exitCode === undefined) throw lost;
    process.stdout.write(pending.rejectAll(lost));
    return exitCode;
  } catch (error) {
    process.stdout.write(pending.rejectAll(BridgeError.from(error)));
    throw error;
  } finally {
    process.stdin.destroy();
  }
}

export function hostLost({ guestOf, log: logFile }: HostFolder): BridgeError {
  if (guestOf !== undefined) {
    const message = `The dsh of the profile "${guestOf}" has ended, or has unloaded dsh-bridge. Once it is back, start the agent again to continue.`;
    return new BridgeError("host_lost", message);
  }
  const message = `The dsh-bridge host has ended. Start the agent again to continue. Its log is ${logFile}`;
  return new BridgeError("host_lost", message, { log: logFile });
}

/** Resolves when the socket closes: to an exit code if the client left first, or else to undefined. */
function relay(socket: Socket, pending: PendingRequests): Promise<number | undefined> {
  const { stdin, stdout } = process;
  let exitCode: number | undefined;

  /** Half-closing tells the host to cancel this client's turns, and lets their responses through. */
  function leave(code: number): void {
    exitCode ??= code;
    stdin.unpipe(socket);
    socket.end();
    setTimeout(() => socket.destroy(), LEAVE_LIMIT_MS).unref();
    // Output that the client never reads would keep the process alive.
    setTimeout(() => process.exit(exitCode), LEAVE_LIMIT_MS + 1000).unref();
  }

  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => leave(exitCodeFor(signal)));
  }
  stdin.on("data", (chunk: Buffer) => pending.fromClient(chunk));
  stdin.once("end", () => leave(0)).once("error", () => leave(0));
  stdin.pipe(socket, { end: false });

  stdout.on("drain", () => socket.resume());
  stdout.on("error", () => {
    exitCode ??= 0;
    socket.destroy();
  });
  socket.on("data", (chunk: Buffer) => stdout.write(pending.fromHost(chunk)) || socket.pause());
  return new Promise((resolve) => {
    if (socket.destroyed) resolve(undefined);
    else socket.once("close", () => resolve(exitCode)).resume();
  });
}

function readFirstRequest(pending: PendingRequests): Promise<void> {
  const { stdin } = process;
  return new Promise((resolve) => {
    if (stdin.isTTY) return resolve();
    setTimeout(resolve, FIRST_REQUEST_LIMIT_MS).unref();
    stdin.once("end", resolve).once("error", resolve);
    stdin.on("data", (chunk: Buffer) => {
      pending.fromClient(chunk);
      if (pending.size > 0) resolve();
    });
  });
}
