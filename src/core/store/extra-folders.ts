import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  extraFoldersFormat,
  type ExtraFolders as Stored,
} from "../../generated/stored/extra-folders.gen.ts";
import { logFailure } from "../../support/log.ts";
import { StateFile } from "../../support/state-file.ts";

const MOST_SESSIONS = 2000;

/** Lets an editor reopen a session from its list with the same folders. One file keeps a listing fast. */
export class ExtraFolders {
  readonly #file: StateFile<Stored>;

  constructor(stateFolder: string) {
    this.#file = new StateFile(join(stateFolder, "extra-folders.json"), extraFoldersFormat);
  }

  /** By session id. A damaged file must not hide the sessions themselves. */
  async all(): Promise<Map<string, string[]>> {
    const stored = await this.#file.read().catch(logFailure("reading the sessions' folders"));
    return new Map(stored?.sessions.map(({ id, folders }) => [id, folders]));
  }

  async set(id: string, folders: string[] = []): Promise<void> {
    if (isDeepStrictEqual((await this.all()).get(id) ?? [], folders)) return;
    await this.#file
      .update((stored) => {
        const others = stored?.sessions.filter((session) => session.id !== id) ?? [];
        const own = folders.length > 0 ? [{ id, folders }] : [];
        return { sessions: [...others, ...own].slice(-MOST_SESSIONS) };
      })
      .catch(logFailure("saving a session's folders"));
  }
}
