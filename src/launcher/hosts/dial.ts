import { writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { handshakeChallengeFormat } from "../../generated/stored/handshake-challenge.gen.ts";
import type { HandshakeRequest } from "../../generated/stored/handshake-request.gen.ts";
import type { HostFolder } from "../../host/folder.ts";
import { checked, receive, receiveResult, send } from "../../host/handshake.ts";
import type { ParamsOf, ResultOf, ServiceName } from "../../host/services/index.ts";
import { diskIsFull, isNoSpace } from "../../support/disk.ts";
import { BridgeError, hasCode } from "../../support/errors.ts";

const GREETING_LIMIT_MS = 5000;
const REPLY_LIMIT_MS = 30_000;

export type RequestFor<Name extends ServiceName> = Omit<HandshakeRequest, "params"> & {
  service: Name;
  params: ParamsOf<Name>;
};

export interface Answer<Name extends ServiceName> {
  /** Paused, just after the handshake. */
  socket: Socket;
  result: ResultOf<Name>;
}

/** Asks one host for a service. A `silent` host is alive, but hung or very busy. One that is stopping, or has another identity, counts as `gone`. */
export async function dial<Name extends ServiceName>(
  folder: HostFolder,
  request: RequestFor<Name>,
): Promise<Answer<Name> | "gone" | "silent"> {
  if (folder.readPid() === undefined) return "gone";
  let socket: Socket | undefined;
  let isSilent = false;
  try {
    socket = folder.withAddress((address) => connect(address));
    // "close" follows every error, and whoever reads the socket acts on that.
    socket.on("error", () => {});
    socket.setTimeout(GREETING_LIMIT_MS).once("timeout", onTimeout);
    const { challenge } = await receive(socket, handshakeChallengeFormat);
    prove(folder, challenge);
    send(socket.setTimeout(REPLY_LIMIT_MS), request);
    const result = (await receiveResult(socket)) as ResultOf<Name>;
    socket.setTimeout(0).off("timeout", onTimeout);
    return { socket, result };
  } catch (error) {
    socket?.destroy();
    if (error instanceof BridgeError) throw error;
    return isSilent ? "silent" : "gone";
  }

  function onTimeout() {
    isSilent = true;
    socket?.destroy();
  }
}

export async function askStatus(
  folder: HostFolder,
): Promise<ResultOf<"status"> | "gone" | "silent"> {
  const answer = await dial(folder, { service: "status", params: {} });
  if (typeof answer === "string") return answer;
  answer.socket.destroy();
  // Loaded here, since a launcher that joins never needs it.
  checked(
    answer.result,
    (await import("../../generated/stored/host-status.gen.ts")).hostStatusFormat,
  );
  return answer.result;
}

function prove(folder: HostFolder, challenge: string): void {
  try {
    writeFileSync(folder.proofFile(challenge), "", { flag: "wx" });
  } catch (error) {
    // The host removed its folder on the way out.
    if (hasCode(error, "ENOENT")) throw error;
    if (isNoSpace(error)) throw new BridgeError("join_refused", diskIsFull(folder.path));
    throw new BridgeError(
      "join_refused",
      `Joining a host takes write access to ${folder.path} (${(error as NodeJS.ErrnoException).code}). Run dsh-bridge as the owner of that folder, outside any sandbox.`,
    );
  }
}
