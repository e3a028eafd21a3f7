import { join } from "node:path";
import type { Dsh } from "../../dsh/dsh.ts";
import type { StoreEntry } from "../../dsh/store/catalog.ts";
import { titleCacheFormat, type Summary } from "../../generated/stored/title-cache.gen.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { log } from "../../support/log.ts";
import { resolveLinks } from "../../support/paths.ts";
import { StateCache } from "../../support/state-cache.ts";
import type { Records } from "../store/records.ts";

export interface ListedSession extends Entry {
  title: string | undefined;
  isBlank: boolean;
}

export interface SessionPage {
  sessions: ListedSession[];
  nextCursor: string | undefined;
}

/** A draft has no log, and so no revision. */
type Entry = Omit<StoreEntry, "revision"> & { revision?: string };

/** Reading a log is many small waits for the disk, which overlap. */
const LOGS_AT_ONCE = 8;

type Position = Pick<StoreEntry, "updatedAt" | "id">;

const newestFirst = (a: Position, b: Position) =>
  b.updatedAt - a.updatedAt || Number(a.id > b.id) - Number(a.id < b.id);

/** Lists stored sessions. A title takes a whole log to read, so each is kept until its log changes. */
export class Directory {
  readonly #dsh: Dsh;
  readonly #records: Records;
  readonly #summaries: StateCache<"summaries", Summary>;

  constructor(dsh: Dsh, records: Records, stateFolder: string) {
    this.#records = records;
    this.#dsh = dsh;
    this.#summaries = new StateCache(
      join(stateFolder, "titles.json"),
      titleCacheFormat,
      "summaries",
    );
  }

  async list({
    cwd,
    cursor,
    limit,
    includesBlank = false,
    hidden,
  }: {
    cwd?: string;
    cursor?: string;
    limit: number;
    /** Also lists sessions that have had no turn. */
    includesBlank?: boolean;
    hidden?: { has(id: string): boolean };
  }): Promise<SessionPage> {
    const after = cursor === undefined ? undefined : parseCursor(cursor);
    const [all, summaries] = await Promise.all([
      this.#dsh.catalog.list({ isNextPage: after !== undefined }),
      this.#summaries.load(),
    ]);
    const drafts = includesBlank ? await this.#drafts(all) : [];
    const candidates: Entry[] = [...all, ...drafts].filter(({ id }) => !hidden?.has(id));
    const entries = (cwd === undefined ? candidates : await within(cwd, candidates))
      .filter((entry) => !after || newestFirst(after, entry) < 0)
      .sort(newestFirst);

    const sessions: ListedSession[] = [];
    let hasNewSummaries = false;
    for (let at = 0; at < entries.length && sessions.length <= limit; at += LOGS_AT_ONCE) {
      const batch = entries.slice(at, at + LOGS_AT_ONCE);
      const unread = batch.filter(
        ({ id, revision }) => revision !== undefined && summaries.get(id)?.revision !== revision,
      );
      await Promise.all(
        unread.map(async (entry) => summaries.set(entry.id, await this.#summarize(entry))),
      );
      hasNewSummaries ||= unread.length > 0;
      for (const entry of batch) {
        const { title, hasTurns = false } = (entry.revision && summaries.get(entry.id)) || {};
        if (hasTurns || includesBlank) sessions.push({ ...entry, title, isBlank: !hasTurns });
      }
    }
    if (hasNewSummaries) this.#summaries.save(all.map(({ id }) => id));
    const last = sessions.length > limit ? sessions[limit - 1] : undefined;
    return {
      sessions: sessions.slice(0, limit),
      nextCursor: last && `${last.updatedAt}:${last.id}`,
    };
  }

  /** Removes the title of a session that has been deleted. */
  async forget(id: string): Promise<void> {
    await Promise.all([this.#summaries.forget((key) => key === id), this.#dsh.catalog.forget(id)]);
  }

  /** Of every session, blank or not. */
  async ids(): Promise<Set<string>> {
    const lists = await Promise.all([this.#dsh.catalog.list(), this.#records.listDrafts()]);
    return new Set(lists.flat().map(({ id }) => id));
  }

  async #drafts(stored: Entry[]): Promise<Entry[]> {
    const storedIds = new Set(stored.map(({ id }) => id));
    return (await this.#records.listDrafts())
      .filter(({ id }) => !storedIds.has(id))
      .map((draft) => ({ ...draft, createdAt: draft.updatedAt }));
  }

  /** One damaged log must not hide the rest. It stays listed, and opening it gives the reason. */
  async #summarize({ id, cwd, createdAt, revision }: Entry): Promise<Summary> {
    try {
      return { revision, ...(await this.#dsh.store.summarize({ id, cwd, createdAt })) };
    } catch (error) {
      log(`reading session ${id} failed: ${messageOf(error)}`);
      return { revision, hasTurns: true };
    }
  }
}

/** dsh's page stores real paths, and an editor may name the same folder through a link. */
async function within(cwd: string, entries: Entry[]): Promise<Entry[]> {
  const wanted = await resolveLinks(cwd);
  const folders = [...new Set(entries.map((entry) => entry.cwd))];
  const real = await Promise.all(folders.map(resolveLinks));
  const matching = new Set(folders.filter((_, i) => real[i] === wanted));
  return entries.filter((entry) => matching.has(entry.cwd));
}

function parseCursor(cursor: string): Position {
  const [, updatedAt, id] = /^(\d+):(.+)$/.exec(cursor) ?? [];
  if (id) return { updatedAt: Number(updatedAt), id };
  throw new BridgeError(
    "invalid_params",
    "The cursor is not one that a listing returned. List again without it.",
  );
}
