import { constants, type Dirent } from "node:fs";
import * as fs from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { BridgeError, hasCode } from "../../support/errors.ts";
import { isWithin } from "../../support/paths.ts";
import { relocate } from "./relocate.ts";

const MOST_ENTRIES = 200_000;
/** Node has four threads for files. More than a few for each would make other sessions wait. */
const PARALLEL_STEPS = 8;
/** Without EXCL the target is truncated first, which makes ext4 write each file out at once. */
const NEW_FILE = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL;
/** Scripts that a package manager writes are far smaller, and programs far larger. */
const LARGEST_SCRIPT = 256 * 1024;

/** What has gone meanwhile, or what the user cannot read, is of no use to a task. */
function skipUnreadable(error: unknown): undefined {
  if (!hasCode(error, "ENOENT") && !hasCode(error, "EACCES")) throw error;
  return undefined;
}

export const entriesOf = async (folder: string): Promise<Dirent[]> =>
  (await fs.readdir(folder, { withFileTypes: true }).catch(skipUnreadable)) ?? [];

/** The ways in which a path under `root` can appear under `copy`. All but folders wait for `finish`. */
export class Copier {
  readonly #root: string;
  readonly #copy: string;
  readonly #steps: (() => Promise<unknown>)[] = [];

  constructor(root: string, copy: string) {
    this.#root = root;
    this.#copy = copy;
  }

  targetOf(path: string): string {
    return this.#copy + path.slice(this.#root.length);
  }

  async addFolder(path: string): Promise<void> {
    await fs.mkdir(this.targetOf(path), { recursive: true });
  }

  /** The file system shares the bytes where it can. A hard link would let a write reach the original. */
  addFile(path: string): void {
    this.add(() => fs.copyFile(path, this.targetOf(path), NEW_FILE));
  }

  /** For a build's output, which must not look newer than the sources that were copied before it. */
  addOldFile(path: string): void {
    this.add(async () => {
      const { atime, mtime } = await fs.stat(path);
      await fs.copyFile(path, this.targetOf(path), NEW_FILE);
      await fs.utimes(this.targetOf(path), atime, mtime);
    });
  }

  /** For a script that names the project by its absolute path. */
  addRelocated(path: string): void {
    this.add(async () => {
      const { size, mode } = await fs.stat(path);
      const bytes = size > LARGEST_SCRIPT ? undefined : await fs.readFile(path);
      if (!bytes || bytes.includes(0)) return fs.copyFile(path, this.targetOf(path));
      const text = relocate(bytes.toString(), this.#root, this.#copy);
      await fs.writeFile(this.targetOf(path), text, { mode });
    });
  }

  /** A link that leads into the project leads into the copy, and any other where it did. */
  addLink(path: string): void {
    this.add(async () => {
      const text = await fs.readlink(path);
      const target = resolve(dirname(path), text);
      const isPortable = resolve(dirname(this.targetOf(path)), text) === this.targetOf(target);
      const inside = isPortable ? text : relative(dirname(path), target) || ".";
      await this.#link(path, isWithin(this.#root, target) ? inside : target);
    });
  }

  /** A link to the original, which the sandbox lets a task read and not write. */
  addShared(path: string): void {
    this.add(() => this.#link(path, path));
  }

  add(step: () => Promise<unknown>): void {
    if (this.#steps.push(step) <= MOST_ENTRIES) return;
    throw new BridgeError(
      "isolation_failed",
      `${this.#root} has over ${MOST_ENTRIES} files to copy. Put what the task does not need in .gitignore, or leave out isolate.`,
    );
  }

  /** After a failure it rejects only once nothing is being written, so that the copy can be removed. */
  async finish(): Promise<void> {
    const steps = this.#steps.values();
    const work = async () => {
      try {
        for (const step of steps) await step().catch(skipUnreadable);
      } finally {
        this.#steps.length = 0;
      }
    };
    const workers = Array.from({ length: PARALLEL_STEPS }, work);
    await Promise.allSettled(workers);
    await Promise.all(workers);
  }

  /** Windows lets anyone make a junction to a folder, but few may link to a file. */
  async #link(path: string, text: string): Promise<void> {
    const isCopied = process.platform === "win32" && (await fs.stat(path)).isFile();
    if (isCopied) await fs.copyFile(path, this.targetOf(path));
    else await fs.symlink(text, this.targetOf(path), "junction");
  }
}
