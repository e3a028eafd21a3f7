import { once } from "node:events";
import { readdirSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { bridgePath } from "../../dsh/api/home.ts";
import { listHosts, type HostFolder } from "../../host/folder.ts";
import { hasCode } from "../../support/errors.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { askStatus } from "./dial.ts";
import { killHost } from "./kill.ts";

/** A host that is only busy has woken by then. */
const HUNG_AFTER_MS = 60_000;
const KEPT_LOGS = 20;

/** Clears away dead hosts, hung hosts and old logs. */
export async function sweepHosts(home: string): Promise<void> {
  await Promise.all(listHosts(home).map(sweepHost));
  const inUse = new Set(listHosts(home).map(({ log }) => log));
  const folder = makePrivateFolderSync(bridgePath(home, "logs"));
  const logs = readdirSync(folder).map((name) => join(folder, name));
  const newestFirst = logs.filter((log) => !inUse.has(log)).sort((a, b) => ageOf(a) - ageOf(b));
  for (const log of newestFirst.slice(KEPT_LOGS)) rmSync(log, { force: true });
}

async function sweepHost(folder: HostFolder): Promise<void> {
  // A host that has not announced itself may be about to.
  if (folder.readPid() === undefined && ageOf(folder.path) < HUNG_AFTER_MS) return;
  if (!(await isListening(folder))) return folder.remove();
  if (Date.now() - (folder.silentSince() ?? Infinity) < HUNG_AFTER_MS) return;
  if ((await askStatus(folder)) === "silent") killHost(folder);
}

/** The system answers this, so it takes no time even when the host is hung. */
async function isListening(folder: HostFolder): Promise<boolean> {
  try {
    const socket = folder.withAddress((address) => connect(address));
    await once(socket, "connect");
    socket.destroy();
    return true;
  } catch (error) {
    return !hasCode(error, "ECONNREFUSED") && !hasCode(error, "ENOENT");
  }
}

const ageOf = (path: string) =>
  Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
