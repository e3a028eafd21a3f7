import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { BoundedMap } from "../../support/bounded-map.ts";
import { BridgeError, hasCode } from "../../support/errors.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import type { RawEvent, SessionHeader } from "../api/context.ts";
import { contextUseOf, feedEventsOf, type ContextUse } from "../api/events.ts";
import { parentOfSubagent } from "../api/subagents.ts";
import type { DirectLogs } from "../tuning/direct-logs.ts";
import { projectionFile } from "../tuning/projection-cache.ts";
import type { RequiredServices } from "../api/services.ts";
import type { OtherHome } from "./separate-home.ts";

export interface StoredLog {
  cwd: string | undefined;
  /** The preset that it was created with. */
  preset: string | undefined;
  /** The session that it is a subagent of. */
  parentId: string | undefined;
  events: SessionEvent[];
  /** Events below this `seq` were copied from the session that it was forked from. */
  firstOwnSeq: number;
  contextUse: ContextUse | undefined;
}

const MOST_FILES_KNOWN = 1000;

/** dsh's stored sessions. Reading takes no lock, and sees what any process has written. */
export class Store {
  /** Whether another version of dsh writes here too. A log that this one finds damaged may then be whole. */
  isShared = false;
  readonly #services: RequiredServices;
  readonly #otherHome: OtherHome;
  readonly #direct: DirectLogs | undefined;
  /** The logs that were read, for a dsh that cannot say at once where one is. */
  readonly #files = new BoundedMap<string, string>(MOST_FILES_KNOWN);

  constructor(services: RequiredServices, otherHome: OtherHome, direct: DirectLogs | undefined) {
    this.#direct = direct;
    this.#otherHome = otherHome;
    this.#services = services;
  }

  /** `contextUse` comes only if asked for, since dsh then runs all its projections over the log. */
  async read(
    id: string,
    { withContextUse = false, cwd }: { withContextUse?: boolean; cwd?: string } = {},
  ): Promise<StoredLog | undefined> {
    const read = await this.#direct?.read(id, cwd);
    if (read) return storedLog(read, read.contextUse);
    const observe = () => this.#observe(id, withContextUse ? "all" : "none");
    using observed = await observe().catch((error: unknown) =>
      this.#repair(id, error).then(observe),
    );
    if (!observed) return undefined;
    await this.#learnFile(id);
    return storedLog(observed, contextUseOf(observed.projections?.values.contextPressure));
  }

  /** What a listing shows of a session. */
  async summarize(header: SessionHeader): Promise<{ title?: string; hasTurns: boolean }> {
    const summary = await this.#direct?.summary(header);
    if (summary) return summary;
    const events = (await this.read(header.id))?.events ?? [];
    return {
      title: events.findLast((event) => event.type === "session/title")?.data.title,
      hasTurns: events.some(({ type }) => type === "turn/start"),
    };
  }

  /** Changes whenever the session's log does. Where its file is not known, it changes every time. */
  stamp(id: string, cwd: string): string {
    const file = this.fileOf({ id, cwd, createdAt: 0 });
    return file === undefined ? randomUUID() : fingerprint(file);
  }

  async isSubagent(id: string): Promise<boolean> {
    return (await this.#services.sessionPersistence.stat(id))?.header.origin === "subagent";
  }

  /** Whether any process has it open for writing. The only way to ask is to take the lock for a moment. */
  async isLocked(id: string): Promise<boolean> {
    try {
      await (await this.#services.sessionPersistence.open(id, "write")).close();
      return false;
    } catch (error) {
      // A damaged log cannot be opened either.
      return isLockFailure(error);
    }
  }

  /** dsh has no call for this. */
  async remove(id: string): Promise<void> {
    const stored = await this.#services.sessionPersistence.stat(id);
    if (!stored) return;
    const file = stored.location?.path ?? this.#locate(stored.header);
    // A store that keeps many sessions in one file must not lose the folder around it.
    if (file === undefined || !/\.jsonl(\.zstd)?$/.test(file)) {
      const message =
        "This dsh does not keep a session in a folder of its own, so the bridge cannot delete one. Archive it instead.";
      throw new BridgeError("dsh_unavailable", message);
    }
    if (await this.isLocked(id)) throw lockedError();
    await rm(dirname(file), { recursive: true, force: true });
    // dsh's cache of the session holds its title and todos, which a deletion should not leave behind.
    await rm(projectionFile(this.#services.profileContext.home, id), { force: true });
  }

  fileOf(header: SessionHeader): string | undefined {
    return this.#locate(header) ?? this.#files.get(header.id);
  }

  /** Throws unless the error is a damaged log, and the log can be mended. */
  async #repair(id: string, error: unknown): Promise<void> {
    if (!hasCode(error, "SESSION_QUERY_CORRUPT_SESSION")) throw error;
    if (this.isShared) throw unreadable(error as Error);
    const stored = await this.#services.sessionPersistence.stat(id).catch(() => undefined);
    const file = stored && (stored.location?.path ?? this.#locate(stored.header));
    if (await this.isLocked(id)) throw lockedError();
    const { repairLog } = await import("../repair/damaged-log.ts");
    await repairLog(file, error, async () => {
      await rm(projectionFile(this.#services.profileContext.home, id), { force: true });
      (await this.#observe(id, "none"))?.[Symbol.dispose]();
    });
  }

  #locate(header: SessionHeader): string | undefined {
    return this.#services.sessionPersistence.locate?.(header).path;
  }

  async #learnFile(id: string): Promise<void> {
    const { sessionPersistence } = this.#services;
    if (sessionPersistence.locate) return;
    const file = (await sessionPersistence.stat(id))?.location?.path;
    if (file !== undefined) this.#files.set(id, file);
  }

  async #observe(id: string, projectionMode: "all" | "none") {
    const observe = () =>
      this.#services.sessionQuery.observeSession(id, { projectionMode }).catch(explainUnreadable);
    const observed = (await observe()) ?? (this.#otherHome.adopt() ? await observe() : undefined);
    const reason = observed ? undefined : this.#otherHome.explainMissing(id);
    if (reason) throw new BridgeError("dsh_unavailable", reason);
    return observed;
  }
}

const storedLog = (
  log: { header: SessionHeader; events: readonly RawEvent[]; inheritedEventCount: number },
  contextUse: ContextUse | undefined,
): StoredLog => ({
  cwd: log.header.cwd,
  preset: log.header.agentPreset,
  parentId: parentOfSubagent(log.header),
  events: feedEventsOf(log.events, log.header),
  firstOwnSeq: log.inheritedEventCount,
  contextUse,
});

function explainUnreadable(error: Error): undefined {
  if (hasCode(error, "SESSION_QUERY_SESSION_NOT_FOUND")) return undefined;
  const refusal = [error, error.cause as Error | undefined].find(
    (failure) => failure?.name === "SessionFormatUnsupportedError",
  );
  throw refusal ? unreadable(refusal) : error;
}

function unreadable(refusal: Error): BridgeError {
  return new BridgeError(
    "dsh_unavailable",
    `The dsh that runs here cannot read this session, which another version may have written. Nothing in it has been changed. Open it in that dsh, or see \`dsh-bridge status\` for which one runs. dsh says: ${refusal.message}`,
  );
}

const isLockFailure = (error: unknown) =>
  (error as Error | undefined)?.name === "SessionAlreadyOwnedError";

const lockedError = () =>
  new BridgeError(
    "session_locked",
    "Another dsh process has this session open for writing. Close it there and try again, or fork it.",
  );

export function explainLock(error: unknown): never {
  throw isLockFailure(error) ? lockedError() : error;
}
