import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasCode, messageOf } from "../../support/errors.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { log } from "../../support/log.ts";

export interface Workspace {
  id: string;
  /** A real path. */
  path: string;
  title: string;
  sessionIds: string[];
}

interface Listing {
  workspaces: Workspace[];
  archived: ReadonlySet<string>;
}

interface StoredUnit {
  global: { archivedSessionIds?: string[] } | null;
  tables: { workspaces?: Record<string, Omit<Workspace, "id">> };
}

/** The workspaces and archive marks of dsh's web page. Its process holds the file in memory, so we never write it. */
export class PageWorkspaces {
  readonly #file: string;
  #cached: { stamp: string; listing: Listing } | undefined;

  constructor(home: string) {
    this.#file = join(home, "storages", "workspace.json");
  }

  read(): Listing {
    const stamp = fingerprint(this.#file);
    if (this.#cached?.stamp !== stamp) this.#cached = { stamp, listing: this.#parse() };
    return this.#cached.listing;
  }

  #parse(): Listing {
    try {
      const { global, tables } = JSON.parse(readFileSync(this.#file, "utf8")) as StoredUnit;
      const workspaces = Object.entries(tables.workspaces ?? {}).map(
        ([id, { path, title, sessionIds }]) => ({ id, path, title, sessionIds: [...sessionIds] }),
      );
      return { workspaces, archived: new Set(global?.archivedSessionIds) };
    } catch (error) {
      if (!hasCode(error, "ENOENT")) log(`ignoring ${this.#file}: ${messageOf(error)}`);
      return { workspaces: [], archived: new Set() };
    }
  }
}
