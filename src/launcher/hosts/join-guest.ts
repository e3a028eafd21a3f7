import { listHosts } from "../../host/folder.ts";
import type { ServiceName } from "../../host/services/index.ts";
import { BridgeError } from "../../support/errors.ts";
import { dial, type RequestFor } from "./dial.ts";
import { sharedConnection, type HostConnection } from "./join.ts";

/** Joins the bridge inside the dsh that the user runs with this profile. That dsh is never ours to start. */
export async function joinGuest<Name extends ServiceName>(
  home: string,
  profile: string,
  request: RequestFor<Name>,
): Promise<HostConnection<Name>> {
  let problem = `No dsh with the bridge is running in the profile "${profile}" of ${home}. Add the plugin with \`dsh plugin --profile ${profile} add\` and start dsh's web page or desktop app`;
  for (const folder of listHosts(home).filter(({ guestOf }) => guestOf === profile)) {
    const answer = await dial(folder, request);
    if (typeof answer === "object") return sharedConnection(answer, folder);
    if (answer === "silent") {
      problem = `The dsh of the profile "${profile}" (pid ${folder.readPid()}) is not responding. Restart it`;
    }
  }
  throw new BridgeError("dsh_unavailable", `${problem}, or leave out --profile.`);
}
