import { dshHome } from "../dsh/api/home.ts";
import type { StatusOptions } from "../generated/command-options.gen.ts";
import { listHosts, type HostFolder } from "../host/folder.ts";
import type { HostStatus } from "../host/services/status.ts";
import { askStatus } from "../launcher/hosts/dial.ts";

type Report = { id: string; pid: number | undefined; log?: string; profile?: string } & (
  | ({ responding: true } & HostStatus)
  | { responding: false }
);

export async function run({ json }: StatusOptions): Promise<number> {
  const home = dshHome();
  const hosts = (await Promise.all(listHosts(home).map(report))).flat();
  if (json) console.log(JSON.stringify({ hosts }, undefined, 2));
  else console.log(hosts.map(describe).join("\n\n") || `No host is running for ${home}.`);
  return 0;
}

async function report(folder: HostFolder): Promise<Report[]> {
  const answer = await askStatus(folder);
  if (answer === "gone") return [];
  const place = folder.guestOf === undefined ? { log: folder.log } : { profile: folder.guestOf };
  const identity = { id: folder.id, pid: folder.readPid(), ...place };
  if (answer === "silent") return [{ ...identity, responding: false }];
  return [{ ...identity, responding: true, ...answer }];
}

function describe(host: Report): string {
  const heading = `Host ${host.id} (pid ${host.pid})`;
  const place = host.log
    ? `  Log: ${host.log}`
    : `  Inside your dsh, in the profile ${host.profile}`;
  const remedy = host.log ? `\`dsh-bridge stop ${host.id}\` ends it.` : "Restart that dsh.";
  if (!host.responding) return `${heading} is not responding. ${remedy}\n${place}`;
  return [
    `${heading}: dsh-bridge ${host.version}, ${host.shared ? "shared" : "private"}, started ${new Date(host.startedAt).toLocaleString()}`,
    place,
    `  Clients: ${host.clients.map(({ name, protocol }) => `${name} (${protocol})`).join(", ") || "none"}`,
    ...host.sessions.map(
      ({ id, running, cwd, title }) =>
        `  Session ${id}: ${running ? "running a turn" : "idle"} in ${cwd}${title ? `, ${title}` : ""}`,
    ),
  ]
    .map(withoutControls)
    .join("\n");
}

/** Names and titles come from clients and models, and must not drive the terminal. */
const withoutControls = (line: string) => line.replace(/\p{Cc}/gu, " ");
