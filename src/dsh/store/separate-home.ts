// Sessions that the pinned dsh made in its separate home move to the user's once a dsh runs there.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { copyMissing } from "../../support/copy.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { makePrivateFolderSync, removeFolder } from "../../support/files.ts";
import { isAlive } from "../../support/processes.ts";
import { separateHome, usersHome } from "../api/home.ts";
import { namesIn, sessionFoldersIn } from "./logs.ts";

/** Holds an empty file named after each process that runs in the separate home. */
const marksOf = (home: string) => join(separateHome(home), "running");

export const separateProcesses = (home: string): number[] =>
  namesIn(marksOf(home)).map(Number).filter(isAlive);

/** The sessions that are in the other of the two homes, from where one dsh runs. */
export class OtherHome {
  readonly #home: string;
  readonly #isSeparate: boolean;

  /** `dshHome` is where this dsh runs. */
  constructor(dshHome: string) {
    this.#home = usersHome(dshHome);
    this.#isSeparate = this.#home !== dshHome;
    if (!this.#isSeparate) return;
    const mark = join(makePrivateFolderSync(marksOf(this.#home)), String(process.pid));
    writeFileSync(mark, "");
    process.once("exit", () => rmSync(mark, { force: true }));
  }

  /** Takes in the separate home's sessions, unless a dsh still runs there. True if there were any. */
  adopt(): boolean {
    const separate = separateHome(this.#home);
    const [from, to] = [join(separate, "sessions"), join(this.#home, "sessions")];
    if (this.#isSeparate || !existsSync(from)) return false;
    if (separateProcesses(this.#home).length > 0) return false;
    try {
      // Images are named by their content, so one that is there already is the same.
      const images = join(separate, "attachments");
      if (existsSync(images)) {
        copyMissing(images, join(this.#home, "attachments"));
      }
      for (const folder of sessionFoldersIn(from)) {
        if (existsSync(join(to, folder))) continue;
        mkdirSync(dirname(join(to, folder)), { recursive: true, mode: 0o700 });
        renameSync(join(from, folder), join(to, folder));
      }
      if (sessionFoldersIn(from).next().done) [from, images].forEach(removeFolder);
    } catch (error) {
      // Another host is doing the same.
      ignoreMissing(error);
    }
    return true;
  }

  /** Why a session that this dsh does not have cannot be read, if the other home has it. */
  explainMissing(id: string): string | undefined {
    const root = join(this.#isSeparate ? this.#home : separateHome(this.#home), "sessions");
    if (!sessionFoldersIn(root).some((folder) => basename(folder) === id)) return undefined;
    return this.#isSeparate
      ? `This session belongs to your own dsh, in ${this.#home}. The pinned dsh that runs in its place would have to convert it, and yours could then no longer read it. Open it in your own dsh, or upgrade that.`
      : "This session is still with the pinned dsh, which other clients are using. Close them, or run `dsh-bridge stop`, and try again.";
  }
}
