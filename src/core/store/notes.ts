import { appendFile, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { Serial } from "../../support/async.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { makePrivateFolder } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { fileNameOf } from "./session-id.ts";

export interface Note {
  /** The `seq` of the logged event that came just before. */
  after: number;
  event: SessionEvent;
}

/**
 * Events that a replay needs and dsh does not log. They are kept beside its log, since an event
 * type of our own would make that unreadable. Only the holder of dsh's lock on a session appends.
 */
export class Notes {
  readonly #folder: string;
  readonly #writes = new Serial();

  constructor(stateFolder: string) {
    this.#folder = join(stateFolder, "notes");
  }

  append(sessionId: string, notes: Note[]): void {
    // Each starts a line of its own, even after a write that a crash cut short.
    const text = notes.map((note) => `\n${JSON.stringify(note)}`).join("");
    if (!text) return;
    this.#writes
      .run(async () => {
        await makePrivateFolder(this.#folder);
        await appendFile(this.#fileOf(sessionId), text, { mode: 0o600 });
      })
      .catch(logFailure("saving a note"));
  }

  async read(sessionId: string): Promise<Note[]> {
    await this.flush();
    const text = await readFile(this.#fileOf(sessionId), "utf8").catch(ignoreMissing);
    return text?.split("\n").flatMap(parseNote) ?? [];
  }

  flush(): Promise<void> {
    return this.#writes.drained();
  }

  remove(sessionId: string): Promise<void> {
    return this.#writes.run(() => rm(this.#fileOf(sessionId), { force: true }));
  }

  #fileOf(sessionId: string): string {
    return join(this.#folder, `${fileNameOf(sessionId)}.v1.jsonl`);
  }
}

function parseNote(line: string): Note[] {
  try {
    return line ? [JSON.parse(line) as Note] : [];
  } catch {
    return [];
  }
}
