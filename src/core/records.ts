import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { ModelSelection } from "../generated/events.gen.ts";
import { ignoreMissing } from "../support/errors.ts";
import { StateFile } from "../support/state-file.ts";
import type { Choices } from "./choices.ts";
import { fileNameOf } from "./session-id.ts";

const FORMAT = 1;

/** Paseo opens sessions just to list models, so unprompted ones cannot be kept for ever. */
const DRAFT_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export interface SessionRecord {
  cwd: string;
  choices: Choices;
  /** The last event of dsh's log that `choices` takes into account. */
  seq: number;
  /** Set during a prompt that has a model of its own, which the log must not pass off as a choice. */
  passingModel?: ModelSelection;
  /** The process that has the agent open, or had it when it crashed. */
  writerPid?: number;
  /** A title given before dsh stored the session. */
  title?: string;
}

/** What dsh's log cannot hold: sessions not yet prompted, and choices made while no agent ran. */
export class Records {
  readonly #folder: string;

  constructor(stateFolder: string) {
    this.#folder = stateFolder;
  }

  /** For a session that dsh has not stored yet. */
  draft(id: string): StateFile<SessionRecord> {
    return new StateFile(join(this.#folder, "drafts", `${fileNameOf(id)}.json`), FORMAT);
  }

  stored(id: string): StateFile<SessionRecord> {
    return new StateFile(join(this.#folder, "sessions", `${fileNameOf(id)}.json`), FORMAT);
  }

  async listDrafts(): Promise<{ id: string; cwd: string; updatedAt: number }[]> {
    const names = (await readdir(join(this.#folder, "drafts")).catch(ignoreMissing)) ?? [];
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
    const folder = join(this.#folder, "drafts");
    for (const name of (await readdir(folder).catch(ignoreMissing)) ?? []) {
      const file = await stat(join(folder, name)).catch(ignoreMissing);
      if (file && Date.now() - file.mtimeMs > DRAFT_LIFETIME_MS) {
        await rm(join(folder, name), { recursive: true, force: true });
      }
    }
  }
}
