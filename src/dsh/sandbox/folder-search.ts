import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { PROTECTED_NAMES, UNSEARCHED_NAMES } from "../../generated/sandbox.gen.ts";
import { entriesIn, entryAt } from "./disk.ts";
import { looksLikeGitFolder } from "./git-layout.ts";

/** A search goes no deeper once it has seen this many, as in a workspace that is the home folder. */
const MOST_FOLDERS = 20_000;
const FOLDERS_PER_TICK = 500;
/** File systems round their times, so a folder that changed this recently may change again unseen. */
const CLOCK_STEP_MS = 2000;

/** What matters here of one folder's content. */
export interface Listing {
  folder: string;
  /** Its protected names, and `.git`. */
  names: string[];
  isGitFolder: boolean;
}

interface CachedListing extends Listing {
  subfolders: string[];
  stamp: string | undefined;
}

export const isProtectedName = (name: string): boolean =>
  // macOS and Windows open `.ZED` for `.zed`, and Windows also opens `.zed.`.
  PROTECTED_NAMES.includes(foldName(name));

export const foldName = (name: string): string => name.toLowerCase().replace(/[. ]+$|:.*/, "");

/** Finds protected names and repositories. A repeated search reads only the folders that changed. */
export class FolderSearch {
  #cache = new Map<string, CachedListing>();

  /** `depth` repeats an earlier search's, so that the two can be compared. */
  async search(
    roots: string[],
    isSearched: (folder: string) => boolean,
    depth?: number,
  ): Promise<{ found: Listing[]; depth: number }> {
    const seen = new Map<string, CachedListing>();
    let level = roots;
    let reached = 0;
    for (; level.length > 0; reached++) {
      const isFarEnough =
        depth === undefined
          ? reached > 0 && seen.size + level.length > MOST_FOLDERS
          : reached >= depth;
      if (isFarEnough) break;
      const next: string[] = [];
      for (const folder of level) {
        if (seen.has(folder)) continue;
        const listing = this.#list(folder);
        seen.set(folder, listing);
        for (const subfolder of listing.subfolders) if (isSearched(subfolder)) next.push(subfolder);
        if (seen.size % FOLDERS_PER_TICK === 0) await setImmediate();
      }
      level = next;
    }
    this.#cache = seen;
    const found = [...seen.values()].filter(
      ({ names, isGitFolder }) => isGitFolder || names.length > 0,
    );
    return { found, depth: level.length > 0 ? reached : Infinity };
  }

  #list(folder: string): CachedListing {
    const stats = entryAt(folder);
    // No program can set a folder's ctime back, as it can its mtime.
    const stamp = stats && `${stats.ino}:${stats.ctimeMs}`;
    const cached = this.#cache.get(folder);
    if (stamp && cached?.stamp === stamp) return cached;
    const entries = (stats?.isDirectory() && entriesIn(folder)) || [];
    const present = new Set(entries.map(({ name }) => foldName(name)));
    const isGitFolder = looksLikeGitFolder((name) => present.has(name.toLowerCase()));
    const isFound = (name: string) => isProtectedName(name) || foldName(name) === ".git";
    const isSkipped = (name: string) =>
      isFound(name) || UNSEARCHED_NAMES.includes(name) || (isGitFolder && name === "objects");
    return {
      folder,
      isGitFolder,
      names: entries.map(({ name }) => name).filter(isFound),
      subfolders: entries
        .filter((entry) => entry.isDirectory() && !isSkipped(entry.name))
        .map(({ name }) => join(folder, name)),
      stamp: stats && Date.now() - stats.ctimeMs > CLOCK_STEP_MS ? stamp : undefined,
    };
  }
}
