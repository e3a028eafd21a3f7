import { dshHome } from "../dsh/api/home.ts";
import type { StopOptions } from "../generated/command-options.gen.ts";
import { listHosts, type HostFolder } from "../host/folder.ts";
import { STOP_LIMIT_MS } from "../host/handshake.ts";
import { BridgeError } from "../support/errors.ts";
import { askStatus, dial } from "../launcher/hosts/dial.ts";
import { killHost } from "../launcher/hosts/kill.ts";

export async function run({ host }: StopOptions): Promise<number> {
  const home = dshHome();
  const folders = listHosts(home).filter(({ id }) => host === undefined || id === host);
  const outcomes = (await Promise.all(folders.map(stop))).flat();
  if (host !== undefined && outcomes.length === 0) {
    throw new BridgeError(
      "invalid_usage",
      `No running host has the id ${host}. See \`dsh-bridge status\`.`,
    );
  }
  console.log(outcomes.join("\n") || `No host is running for ${home}.`);
  return 0;
}

async function stop(folder: HostFolder): Promise<string[]> {
  if (folder.guestOf !== undefined) return leaveRunning(folder);
  const answer = await dial(folder, { service: "stop", params: {} });
  if (answer === "gone") return [];
  if (answer !== "silent") {
    // The host leaves this connection open, so it closes when the process ends.
    const { socket } = answer;
    const hasEnded = await new Promise((resolve) => {
      socket
        .once("close", () => resolve(true))
        .setTimeout(2 * STOP_LIMIT_MS, () => resolve(false))
        .resume();
    });
    socket.destroy();
    if (hasEnded) return [`Stopped host ${folder.id}.`];
  }
  killHost(folder);
  return [`Killed host ${folder.id}, which was not responding.`];
}

async function leaveRunning(folder: HostFolder): Promise<string[]> {
  if ((await askStatus(folder)) === "gone") return [];
  return [`Left host ${folder.id} running: it is your own dsh, in the profile ${folder.guestOf}.`];
}
