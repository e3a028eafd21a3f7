// No sandbox can lock every protected file: bubblewrap cannot cover one that does not exist yet,
// and Landlock cannot cover any. What a command changes there is taken back.
import { basename, dirname, join, relative } from "node:path";
import { messageOf } from "../../support/errors.ts";
import { isWithin } from "../../support/paths.ts";
import { entryAt } from "./disk.ts";
import { harmlessPartOf, isHarmlessChange } from "./git-config.ts";
import { isWorktreeEntry } from "./git-layout.ts";
import type { Plan } from "./plan.ts";
import { distinct, type Protected } from "./protected.ts";
import {
  isSame,
  removeEmptyFolders,
  replaceFile,
  versionAt,
  versionsOf,
  type FileVersion,
} from "./file-versions.ts";

export interface TakenBack {
  path: string;
  /** What the file held, and holds again. */
  before: FileVersion | undefined;
  /** Undefined if the file was deleted. */
  after: FileVersion | undefined;
  /** Where the changed file is kept. */
  copy: string | undefined;
  /** Why it could not be taken back, if so. */
  failure?: string;
}

/** The protected files as they were when one command started. */
export class Baseline {
  readonly #plan: Plan;
  readonly #all: Protected[];
  /** The folders that had protected paths. One that has them now and is not here is new. */
  readonly #owners: Set<string>;
  /** Paths that the sandbox keeps read-only, with their inodes. Any change there is the user's. */
  readonly #locks: Map<string, number | undefined>;
  readonly #versions: Map<string, FileVersion>;

  constructor(plan: Plan, all: Protected[], locked: string[]) {
    this.#plan = plan;
    this.#all = all;
    this.#owners = new Set([...plan.roots, ...all.map(({ path }) => dirname(path))]);
    this.#locks = new Map(locked.map((path) => [path, entryAt(path)?.ino]));
    this.#versions = versionsOf(this.#unlocked(all));
  }

  /** Takes the file as it is now for the user's will. */
  accept(path: string): void {
    const of = this.#all.find((one) => isWithin(one.path, path)) ?? { path, kind: "code" };
    this.#remember(path, versionAt(path, of));
  }

  /**
   * Compares the disk with the baseline, and takes back what needed approval. `found` is a new survey.
   * While the command runs, a deleted file stays deleted: the command may be removing its whole folder.
   */
  enforce(found: Protected[], copyOf: (path: string) => string, hasEnded: boolean): TakenBack[] {
    this.#dropBrokenLocks();
    const now = versionsOf(this.#unlocked(distinct([...this.#all, ...found])));
    const takenBack: TakenBack[] = [];
    // New files come first, since one may stand where a deleted file's folder was.
    for (const path of new Set([...now.keys(), ...(hasEnded ? this.#versions.keys() : [])])) {
      const [before, after] = [this.#versions.get(path), now.get(path)];
      if (isSame(before, after) || this.#isLocked(path)) continue;
      if (!this.#isAllowed(path, before, after)) {
        takenBack.push(this.#takeBack(path, before, after, after && copyOf(path)));
      } else if (before) this.#remember(path, after);
    }
    return takenBack;
  }

  #isAllowed(
    path: string,
    before: FileVersion | undefined,
    after: FileVersion | undefined,
  ): boolean {
    // A repository or a subfolder may be removed with all that it has.
    if (!after) {
      return !entryAt(dirname(before!.of.path))?.isDirectory() || this.#isUnusedPointer(before!);
    }
    const { of, type, content } = after;
    const isNew = !this.#owners.has(dirname(of.path));
    if (of.kind === "git-config" && type === "file") {
      const earlier = isNew ? before?.content.toString() : (before?.content.toString() ?? "");
      if (isHarmlessChange(earlier, content.toString())) return true;
    }
    if (of.kind === "git-pointer" && !before) {
      // What a new `.git` file leads to is in the survey too.
      if (basename(path) !== "commondir") return true;
      return (
        type === "file" &&
        isWorktreeEntry(dirname(path)) &&
        /^(\.\.\/\.\.\n?)?$/.test(content.toString())
      );
    }
    return isNew && this.#isCopy(path, after);
  }

  /** A nested checkout's `.git` file runs nothing by being gone. */
  #isUnusedPointer({ of }: FileVersion): boolean {
    return basename(of.path) === ".git" && !this.#plan.roots.includes(dirname(of.path));
  }

  /** A folder that was moved, or a new worktree, has the same files under the same names. */
  #isCopy(path: string, version: FileVersion): boolean {
    const { of } = version;
    return this.#all.some((original) => {
      if (basename(original.path) !== basename(of.path)) return false;
      // Git's configuration can name hooks by a relative path, which leads elsewhere in a second repository.
      if (of.kind === "git-config" && entryAt(original.path)) return false;
      const twin = join(original.path, relative(of.path, path));
      return isSame(
        this.#isLocked(twin) ? versionAt(twin, original) : this.#versions.get(twin),
        version,
      );
    });
  }

  #takeBack(
    path: string,
    before: FileVersion | undefined,
    after: FileVersion | undefined,
    copy: string | undefined,
  ): TakenBack {
    // A new repository cannot work without the harmless part of its configuration.
    const kept =
      before ??
      (after?.of.kind === "git-config" && after.type === "file"
        ? { ...after, content: Buffer.from(harmlessPartOf(after.content.toString())) }
        : undefined);
    try {
      replaceFile(path, kept, copy);
      if (!kept && basename(after!.of.path) !== "hooks") removeEmptyFolders(path, after!.of.path);
      this.#remember(path, kept);
      return { path, before: kept, after, copy };
    } catch (error) {
      // It is reported once.
      this.accept(path);
      return { path, before: kept, after, copy, failure: messageOf(error) };
    }
  }

  /** When the user's editor saves a file by renaming, Linux drops the mount that covered the old one. */
  #dropBrokenLocks(): void {
    if (process.platform !== "linux") return;
    for (const [path, inode] of this.#locks) {
      if (entryAt(path)?.ino === inode) continue;
      this.#locks.delete(path);
      const replaced = this.#all.filter((one) => one.path === path);
      for (const [file, version] of versionsOf(replaced)) this.#versions.set(file, version);
    }
  }

  #isLocked(path: string): boolean {
    for (const lock of this.#locks.keys()) {
      if (path.startsWith(lock) && isWithin(lock, path)) return true;
    }
    return false;
  }

  #unlocked(all: Protected[]): Protected[] {
    return all.filter(({ path }) => !this.#isLocked(path));
  }

  #remember(path: string, version: FileVersion | undefined): void {
    if (version) this.#versions.set(path, version);
    else this.#versions.delete(path);
  }
}
