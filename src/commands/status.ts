import { dshHome } from "../dsh/api/home.ts";
import type { StatusOptions } from "../generated/command-options.gen.ts";
import { listHosts, type HostFolder } from "../host/folder.ts";
import { differences } from "../host/identity.ts";
import type { HostStatus } from "../host/services/status.ts";
import { askStatus } from "../launcher/hosts/dial.ts";

type Report = { id: string; pid: number | undefined; log?: string; profile?: string } & (
  | ({ responding: true; differences?: Record<string, string[]> } & HostStatus)
  | { responding: false }
);

export async function run({ json }: StatusOptions): Promise<number> {
  const home = dshHome();
  const hosts = withDifferences((await Promise.all(listHosts(home).map(report))).flat());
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

/** Says of each shared host what keeps it apart from each other one. The digests are not for printing. */
function withDifferences(hosts: Report[]): Report[] {
  const shared = hosts.flatMap((host) =>
    host.responding && host.shared && host.log && host.identity
      ? { id: host.id, identity: host.identity }
      : [],
  );
  return hosts.map((host) => {
    const own = shared.find(({ id }) => id === host.id);
    const others = shared.filter((other) => other !== own);
    const apart =
      own && others.map(({ id, identity }) => [id, differences(own.identity, identity)]);
    return { ...host, identity: undefined, differences: apart && Object.fromEntries(apart) };
  });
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
    ...(host.dsh ? [`  dsh: ${host.dsh.notice ?? `${host.dsh.version} (${host.dsh.path})`}`] : []),
    ...Object.entries(host.differences ?? {}).map(([id, parts]) =>
      parts.length > 0
        ? `  Differs from ${id} in: ${parts.join(", ")}`
        : `  Alike with ${id}. The later one was started when the earlier did not answer, or after dsh was upgraded.`,
    ),
    `  Clients: ${host.clients.map(({ name, protocol }) => `${name} (${protocol})`).join(", ") || "none"}`,
    ...host.sessions.flatMap(({ id, running, cwd, title, jobs = [] }) => [
      `  Session ${id}: ${running ? "running a turn" : "idle"} in ${cwd}${title ? `, ${title}` : ""}`,
      ...jobs.map((job) => `    Job ${job.id}: ${job.label}`),
    ]),
  ]
    .map(withoutControls)
    .join("\n");
}

/** Names and titles come from clients and models, and must not drive the terminal. */
const withoutControls = (line: string) => line.replace(/\p{Cc}/gu, " ");
