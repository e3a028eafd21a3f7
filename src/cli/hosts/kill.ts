import type { HostFolder } from "../../host/folder.ts";
import { hasCode } from "../../support/errors.ts";

/** Only for a host whose socket has just accepted a connection, which shows that the pid is still its own. */
export function killHost(folder: HostFolder): void {
  const pid = folder.readPid();
  if (pid !== undefined) signal(pid, "SIGKILL");
  folder.remove();
}

/** Returns whether the process existed. Signal 0 only asks. */
export function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch (error) {
    return !hasCode(error, "ESRCH");
  }
}
