import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import {
  sessionRecordFormat,
  type SessionRecord,
} from "../../generated/stored/session-record.gen.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { StateFile } from "../../support/state-file.ts";
import { fileNameOf } from "./session-id.ts";

/** Paseo opens sessions just to list models, so unprompted ones cannot be kept for ever. */
const DRAFT_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

/** What dsh's log cannot hold: sessions not yet prompted, and choices made while no agent ran. */
export class Records {
  readonly #draftsFolder: string;
  readonly #storedFolder: string;

  constructor(stateFolder: string) {
    this.#draftsFolder = join(stateFolder, "drafts");
    this.#storedFolder = join(stateFolder, "sessions");
  }

  /** For a session that dsh has not stored yet. */
  draft(id: string): StateFile<SessionRecord> {
    return recordIn(this.#draftsFolder, id);
  }

  stored(id: string): StateFile<SessionRecord> {
    return recordIn(this.#storedFolder, id);
  }

  async listDrafts(): Promise<{ id: string; cwd: string; updatedAt: number }[]> {
    const names = await this.#draftNames();
    const drafts = [];
    for (const name of names.filter((other) => other.endsWith(".json"))) {
      const id = decodeURIComponent(name.slice(0, -".json".length));
      const file = this.draft(id);
      // One damaged draft, or one that has just been prompted, must not hide the rest.
      const [record, stats] = await Promise.all([file.read(), stat(file.path)]).catch(() => []);
      if (record && stats) {
        drafts.push({ id, cwd: record.cwd, updatedAt: Math.floor(stats.mtimeMs) });
      }
    }
    return drafts;
  }

  async pruneDrafts(): Promise<void> {
    for (const name of await this.#draftNames()) {
      const path = join(this.#draftsFolder, name);
      const file = await stat(path).catch(ignoreMissing);
      if (file && Date.now() - file.mtimeMs > DRAFT_LIFETIME_MS) {
        await rm(path, { recursive: true, force: true });
      }
    }
  }

  async #draftNames(): Promise<string[]> {
    return (await readdir(this.#draftsFolder).catch(ignoreMissing)) ?? [];
  }
}

const recordIn = (folder: string, id: string) =>
  new StateFile(join(folder, `${fileNameOf(id)}.json`), sessionRecordFormat);
