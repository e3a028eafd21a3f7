import { statSync } from "node:fs";
import { join, sep } from "node:path";
import { headerCacheFormat, type Heading } from "../../generated/stored/header-cache.gen.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { StateCache } from "../../support/state-cache.ts";
import { isSliceOver, nextSlice, pace } from "../../support/slices.ts";
import type { SessionHeader } from "../api/context.ts";
import type { RequiredServices } from "../api/services.ts";
import type { DirectLogs } from "../tuning/direct-logs.ts";
import { formatOf, namesIn } from "./logs.ts";
import type { OtherHome } from "./separate-home.ts";

/** dsh searches every project for a single header, so beyond this it is quicker to list them all. */
const MOST_SINGLE_READS = 8;
/** From dsh 0.2.2, a side conversation in the web page is stored as a session too. */
const HIDDEN_ORIGINS = ["subagent", "side"];
/** How long later pages may use the scan of an earlier one. A scan for each would be quadratic. */
const PAGING_MS = 5000;

export interface StoreEntry {
  id: string;
  cwd: string;
  createdAt: number;
  updatedAt: number;
  /** Changes whenever the log does. */
  revision: string;
}

interface Log extends Pick<StoreEntry, "id" | "updatedAt" | "revision"> {
  /** Stays the same while the log only grows. */
  identity: string;
  path: string;
}

/**
 * Lists dsh's store. dsh's own listing unpacks the header of every log, every time. Headers never
 * change, so this asks dsh for each one once, and otherwise only looks at the folders.
 */
export class Catalog {
  readonly #services: RequiredServices;
  readonly #otherHome: OtherHome;
  readonly #direct: DirectLogs | undefined;
  readonly #headings: StateCache<"headers", Heading>;
  /** Revisions of logs that dsh could not read. */
  readonly #unreadable = new Set<string>();
  #latest: { entries: StoreEntry[]; stamp: string; until: number } | undefined;

  constructor(
    services: RequiredServices,
    stateFolder: string,
    otherHome: OtherHome,
    direct: DirectLogs | undefined,
  ) {
    this.#direct = direct;
    this.#otherHome = otherHome;
    this.#services = services;
    this.#headings = new StateCache(
      join(stateFolder, "headers.json"),
      headerCacheFormat,
      "headers",
    );
  }

  /** For a session that has been deleted. */
  forget(id: string): Promise<void> {
    return this.#headings.forget((identity) => identity.includes(id));
  }

  /** Every session that a person began. */
  async list({ isNextPage = false } = {}): Promise<StoreEntry[]> {
    const { sessionPersistence } = this.#services;
    this.#otherHome.adopt();
    const { root } = sessionPersistence;
    if (root === undefined) return this.#listThroughDsh();
    // A project's folder changes when a session is added to it or deleted.
    const stamp = namesIn(root)
      .map((project) => fingerprint(join(root, project)))
      .join();
    const latest = this.#latest;
    if (isNextPage && latest?.stamp === stamp && performance.now() < latest.until) {
      return latest.entries;
    }
    const entries = await this.#entriesOf(await scan(root));
    this.#latest = { entries, stamp, until: performance.now() + PAGING_MS };
    return entries;
  }

  /** For a store that is not a folder of logs, such as the SQLite one of dsh 0.2.2. It gives no time of change. */
  async #listThroughDsh(): Promise<StoreEntry[]> {
    const stored = await this.#services.sessionPersistence.list();
    return stored.flatMap(({ header: { id, cwd, createdAt, origin = "" }, revision }) =>
      cwd === undefined || HIDDEN_ORIGINS.includes(origin)
        ? []
        : { id, cwd, createdAt, updatedAt: createdAt, revision: String(revision) },
    );
  }

  async #entriesOf(logs: Log[]): Promise<StoreEntry[]> {
    const headings = await this.#headings.load();
    const unknown = logs.filter(
      ({ identity, revision }) => !headings.has(identity) && !this.#unreadable.has(revision),
    );
    if (unknown.length > 0) {
      const headers = await this.#readHeaders(unknown);
      for (const { id, identity, revision } of unknown) {
        const { cwd, createdAt, origin } = headers.get(id) ?? {};
        if (createdAt === undefined) this.#unreadable.add(revision);
        else headings.set(identity, { cwd, createdAt, origin });
      }
      this.#headings.save(logs.map(({ identity }) => identity));
    }
    return logs.flatMap(({ id, identity, updatedAt, revision }) => {
      const heading = headings.get(identity);
      if (heading?.cwd === undefined || HIDDEN_ORIGINS.includes(heading.origin ?? "")) return [];
      return { id, cwd: heading.cwd, createdAt: heading.createdAt, updatedAt, revision };
    });
  }

  async #readHeaders(logs: Log[]): Promise<Map<string, SessionHeader>> {
    const headers = new Map<string, SessionHeader>();
    for (const { id, path } of logs) {
      const header = this.#direct?.header(path);
      if (header?.id === id) headers.set(id, header);
      await pace();
    }
    const others = logs.filter(({ id }) => !headers.has(id));
    return new Map([...(await this.#askForHeaders(others)), ...headers]);
  }

  async #askForHeaders(logs: Log[]): Promise<Map<string, SessionHeader>> {
    const persistence = this.#services.sessionPersistence;
    const found =
      logs.length > MOST_SINGLE_READS
        ? await persistence.list()
        : // A damaged log makes `stat` throw, where `list` passes over it.
          await Promise.all(logs.map(({ id }) => persistence.stat(id))).catch(() =>
            persistence.list(),
          );
    return new Map(found.flatMap((stored) => (stored ? [[stored.header.id, stored.header]] : [])));
  }
}

/** The store is `<project>/<session>/<log>`. Plain calls are several times quicker than promises here. */
async function scan(root: string): Promise<Log[]> {
  const logs: Log[] = [];
  for (const project of namesIn(root)) {
    for (const session of namesIn(root + sep + project)) {
      const log = logIn(root + sep + project + sep + session, session);
      if (log) logs.push(log);
      if (isSliceOver()) await nextSlice();
    }
  }
  return logs;
}

function logIn(folder: string, folderName: string): Log | undefined {
  const [name] = namesIn(folder)
    .filter((candidate) => formatOf(candidate) !== undefined)
    .sort((a, b) => formatOf(b)! - formatOf(a)!);
  const file = name && statSync(folder + sep + name, { throwIfNoEntry: false });
  if (!file) return undefined;
  const id = folderName.replace(/~([0-9A-F]{4})/g, (_, hex) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const identity = `${id}:${file.ino}:${file.birthtimeMs}`;
  const revision = `${file.ino}:${file.size}:${file.mtimeMs}`;
  return { id, identity, revision, path: folder + sep + name, updatedAt: Math.floor(file.mtimeMs) };
}
