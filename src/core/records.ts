import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { ignoreMissing } from "../support/errors.ts";
import { StateFile } from "../support/state-file.ts";
import type { Choices } from "./choices.ts";

const FORMAT = 1;

/** Paseo opens sessions just to list models, so unprompted ones cannot be kept for ever. */
const DRAFT_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export interface SessionRecord {
  cwd: string;
  choices: Choices;
  /** The last event of dsh's log that `choices` takes into account. */
  seq: number;
  /** A title given before dsh stored the session. */
  title?: string;
}

export const fileNameOf = (sessionId: string): string => encodeURIComponent(sessionId);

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
