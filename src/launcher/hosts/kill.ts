import type { HostFolder } from "../../host/folder.ts";
import { kill } from "../../support/processes.ts";

/** Only for a host whose socket has just accepted a connection, which shows that the pid is still its own. */
export function killHost(folder: HostFolder): void {
  const pid = folder.readPid();
  if (pid !== undefined) kill(pid);
  folder.remove();
}
