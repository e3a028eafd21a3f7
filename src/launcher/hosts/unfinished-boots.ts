// Clients start a server only to list its tools, and kill it at once. Its host then boots on with
// nobody holding the start lock, and a second host beside it would split the clients between them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hostBootFormat } from "../../generated/stored/host-boot.gen.ts";
import { listHosts, type HostFolder } from "../../host/folder.ts";
import { makePrivateFolderSync, readText } from "../../support/files.ts";
import { isAlive } from "../../support/processes.ts";

/** A boot that takes longer may be hung, and nobody is left to end it. */
const WORTH_WAITING_MS = 30_000;
const POLL_MS = 20;

const FILE = "boot.json";

export function recordBoot(folder: HostFolder, target: number): void {
  const boot = { version: hostBootFormat.version, target, startedAt: Date.now() };
  try {
    writeFileSync(join(makePrivateFolderSync(folder.path), FILE), JSON.stringify(boot));
  } catch {
    // The host meets the same fault, and its failure is the one that is reported.
  }
}

/** Call it under the start lock. */
export async function waitForUnfinishedBoots(home: string): Promise<void> {
  while (listHosts(home).some(isBooting)) await sleep(POLL_MS);
}

function isBooting(folder: HostFolder): boolean {
  if (folder.readPid() !== undefined) return false;
  try {
    const boot: unknown = JSON.parse(readText(join(folder.path, FILE)));
    if (!hostBootFormat.isValid(boot)) return false;
    return Math.abs(Date.now() - boot.startedAt) < WORTH_WAITING_MS && isAlive(boot.target);
  } catch {
    return false;
  }
}
