import type { ChildProcess } from "node:child_process";
import type { HostFolder } from "../../host/folder.ts";
import { hasCode } from "../../support/errors.ts";

/** Only for a host whose socket has just accepted a connection, which shows that the pid is still its own. */
export function killHost(folder: HostFolder): void {
  const pid = folder.readPid();
  if (pid !== undefined) kill(pid);
  folder.remove();
}

/** Kills a process that we spawned detached, and with it the real dsh if it is only a shim. */
export function killGroup({ pid }: ChildProcess): void {
  if (pid !== undefined) kill(process.platform === "win32" ? pid : -pid);
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (!hasCode(error, "ESRCH")) throw error;
  }
}
