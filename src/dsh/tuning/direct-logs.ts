import { readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { rm } from "node:fs/promises";
import type { RawEvent, SessionHeader } from "../api/context.ts";
import type { RequiredServices } from "../api/services.ts";
import { readHeader, readLog, readSummary, type Log } from "./log-file.ts";

/** dsh reads a shorter log in a few milliseconds, and knows its context use exactly. */
const LONG_LOG_BYTES = 64 * 1024;
const EVENTS_PER_WRITE = 400;

/** Reads and copies dsh's logs without holding up the host. Only for the tested version. */
export class DirectLogs {
  readonly header = readHeader;
  readonly #services: RequiredServices;

  constructor(services: RequiredServices) {
    this.#services = services;
  }

  /** Undefined where dsh should be asked instead, as for a session that is open here and ahead of its file. */
  async summary(header: SessionHeader) {
    return this.#isOpen(header.id) ? undefined : readSummary(this.#fileOf(header));
  }

  /** Undefined in the same cases, and for a short log. With `cwd` there is no search for the file. */
  async read(id: string, cwd?: string): Promise<(Log & { header: SessionHeader }) | undefined> {
    if (this.#isOpen(id)) return undefined;
    const header = await this.#headerOf(id, cwd).catch(() => undefined);
    if (!header) return undefined;
    const file = this.#fileOf(header);
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) < LONG_LOG_BYTES) return undefined;
    const log = await readLog(file);
    return log && !this.#isOpen(id) ? { ...log, header } : undefined;
  }

  /** Stores a fork with no agent to go with it. False if it is so short that an agent costs nothing. */
  async writeFork(header: SessionHeader, seed: readonly RawEvent[]): Promise<boolean> {
    if (seed.length <= EVENTS_PER_WRITE) return false;
    const inheritedEventCount = seed.findLastIndex(({ type }) => type === "session/end-seed");
    const log = await this.#services.sessionPersistence.create(header, { inheritedEventCount });
    try {
      for (let at = 0; at < seed.length; at += EVENTS_PER_WRITE) {
        await log.append(seed.slice(at, at + EVENTS_PER_WRITE));
      }
    } catch (error) {
      await log.close().catch(() => undefined);
      await rm(dirname(this.#fileOf(header)), { recursive: true, force: true });
      throw error;
    }
    await log.close();
    return true;
  }

  async #headerOf(id: string, cwd: string | undefined): Promise<SessionHeader | undefined> {
    if (cwd === undefined) return (await this.#services.sessionPersistence.stat(id))?.header;
    const file = this.#fileOf({ id, cwd, createdAt: 0 });
    // With two, another version of dsh has migrated the session.
    const logs = readdirSync(dirname(file)).filter((name) => name.includes(".jsonl"));
    return logs.length === 1 ? readHeader(file) : undefined;
  }

  #isOpen(id: string): boolean {
    return this.#services.sessions.get(id) !== undefined;
  }

  #fileOf(header: SessionHeader): string {
    return this.#services.sessionPersistence.locate!(header).path;
  }
}
