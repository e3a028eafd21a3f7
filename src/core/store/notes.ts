import { appendFile, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { noteFormat } from "../../generated/stored/note.gen.ts";
import { Serial } from "../../support/async.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { makePrivateFolder } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { fileNameOf } from "./session-id.ts";

export interface Note {
  /** The `seq` of the logged event that came just before, or -1. */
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

  /** What can still be read of a damaged file follows a `bridge/damage` event. */
  async read(sessionId: string): Promise<Note[]> {
    await this.flush();
    const file = this.#fileOf(sessionId);
    const text = await readFile(file, "utf8").catch(ignoreMissing);
    const lines = text?.split("\n").filter(Boolean) ?? [];
    const notes = lines.map(parseNote).filter((note) => note !== undefined);
    if (notes.length === lines.length) return notes;
    // The last line may be one that another host is still writing.
    const isUnfinished = notes.length === lines.length - 1 && isStartOfNote(lines.at(-1)!);
    const damage: Note = { after: -1, event: { type: "bridge/damage", data: { file } } };
    return isUnfinished ? notes : [damage, ...notes];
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

function parseNote(line: string): Note | undefined {
  try {
    const note: unknown = JSON.parse(line);
    return noteFormat.isValid(note) ? (note as Note) : undefined;
  } catch {
    return undefined;
  }
}

const isStartOfNote = (line: string) =>
  '{"after":'.startsWith(line.slice(0, 9)) && !line.includes("\0") && !parseNote(line);
