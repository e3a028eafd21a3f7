import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bridgePath } from "../dsh/api/home.ts";
import { hostAnnouncementFormat } from "../generated/stored/host-announcement.gen.ts";
import { removeFolder } from "../support/files.ts";

/** The smallest limit on a socket's path, macOS's, less its terminator. */
const MAX_SOCKET_PATH = 103;

/** In a fixed order, so that launchers with a choice all make the same one. */
export function listHosts(home: string): HostFolder[] {
  const hosts = bridgePath(home, "hosts");
  const ids = existsSync(hosts) ? readdirSync(hosts).sort() : [];
  return ids.filter((id) => !id.startsWith(".")).map((id) => new HostFolder(home, id));
}

/** The private folder through which launchers find one host. No two hosts ever use the same one. */
export class HostFolder {
  readonly id: string;
  readonly path: string;
  /** Outside the folder, since it outlives the host. */
  readonly log: string;

  /** For the bridge inside a dsh that the user runs. */
  static forGuest(home: string, profile: string): HostFolder {
    return new HostFolder(home, `in-${profile}-${randomBytes(3).toString("hex")}`);
  }

  constructor(home: string, id: string) {
    this.id = id;
    this.path = bridgePath(home, "hosts", id);
    this.log = bridgePath(home, "logs", `${id}.log`);
  }

  /** The profile, if the process is the user's own dsh. Such a host has no log, and is never ended. */
  get guestOf(): string | undefined {
    return /^in-(.+)-\w+$/.exec(this.id)?.[1];
  }

  /** `use` must bind or connect before it returns: a long path is reached by changing folder. */
  withAddress<Result>(use: (address: string) => Result): Result {
    if (process.platform === "win32") return use(`\\\\.\\pipe\\dsh-bridge-${this.id}`);
    const address = join(this.path, "socket");
    if (Buffer.byteLength(address) <= MAX_SOCKET_PATH) return use(address);
    const previous = process.cwd();
    process.chdir(this.path);
    try {
      return use("./socket");
    } finally {
      process.chdir(previous);
    }
  }

  /** Called by the host once it listens. */
  announce(): void {
    const { version } = hostAnnouncementFormat;
    writeFileSync(join(this.path, "host.json"), JSON.stringify({ version, pid: process.pid }));
  }

  /** Undefined until the host has announced itself, and after it has left. */
  readPid(): number | undefined {
    try {
      const announced: unknown = JSON.parse(readFileSync(join(this.path, "host.json"), "utf8"));
      return hostAnnouncementFormat.isValid(announced) ? announced.pid : undefined;
    } catch {
      return undefined;
    }
  }

  proofFile(challenge: string): string {
    return join(this.path, `proof-${challenge}`);
  }

  /** When a launcher gave up waiting for an answer, unless the host has woken since. */
  silentSince(): number | undefined {
    return statSync(join(this.path, "silent"), { throwIfNoEntry: false })?.mtimeMs;
  }

  markSilent(): void {
    // Appending nothing keeps the time of an earlier mark.
    writeFileSync(join(this.path, "silent"), "", { flag: "a" });
  }

  markAwake(): void {
    rmSync(join(this.path, "silent"), { force: true });
  }

  remove(): void {
    removeFolder(this.path);
  }
}
