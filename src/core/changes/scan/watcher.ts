import { basename } from "node:path";
import { Serial } from "../../../support/async.ts";
import { isWithin } from "../../../support/paths.ts";
import { isSliceOver, nextSlice } from "../../../support/slices.ts";
import { MOST_FILES, TooManyFiles, Tree, type Difference } from "./tree.ts";

/** An unused tree is forgotten after this long, to free its memory and its copies. */
const IDLE_MS = 10 * 60 * 1000;

/** A command, or another call that may write anywhere, for as long as it runs. */
export interface Activity {
  /** Its arguments. A file that they name is most likely its own. */
  text: string;
  /** False while it only goes on in the background, when the user may well be at work too. */
  isAwaited(): boolean;
  /** The copies in `found` can be read until this resolves. */
  take(found: Difference[], isUncertain: boolean): Promise<void>;
  /** Activities with the same owner need not be told apart. */
  owner: object;
}

interface Watched {
  tree: Tree | undefined;
  scans: Serial;
  /** In the order that they began. */
  activities: Set<Activity>;
  isTooLarge: boolean;
  timer?: NodeJS.Timeout;
}

/**
 * Finds out whose a change is. A folder is scanned as each activity in it begins and ends, and what
 * a scan finds belongs to those that ran since the last. With none running, it is the user's.
 * Sessions that work in one folder share its tree.
 */
export class Watcher {
  readonly #watched = new Map<string, Watched>();
  /** Paths that the bridge itself is writing, which are therefore no activity's. */
  readonly #claims = new Set<Set<string>>();
  readonly #spoolFolder: string;
  readonly #excluded: string;

  constructor(spoolFolder: string, excluded: string) {
    this.#spoolFolder = spoolFolder;
    this.#excluded = excluded;
  }

  /** Whether the scans of `root` see that file. */
  covers(root: string, path: string): boolean {
    return isWithin(root, path) && (this.#watched.get(root)?.tree?.has(path) ?? false);
  }

  /** `root` is the real path of a folder or a file. Rejects if it cannot be watched. */
  begin(root: string, activity: Activity): Promise<void> {
    const watched = this.#watched.get(root) ?? {
      tree: undefined,
      scans: new Serial(),
      activities: new Set(),
      isTooLarge: false,
    };
    this.#watched.set(root, watched);
    return this.#inTurn(root, async () => {
      if (watched.activities.size === 0 && watched.tree?.isWorn) forgetTree(watched);
      await this.#scan(root, watched);
      watched.activities.add(activity);
    });
  }

  /** Hands out what has changed so far. */
  look(root: string): Promise<void> {
    return this.#inTurn(root, (watched) => this.#scan(root, watched));
  }

  end(root: string, activity: Activity): Promise<void> {
    return this.#inTurn(root, (watched) =>
      this.#scan(root, watched).finally(() => watched.activities.delete(activity)),
    );
  }

  /** For an activity whose folder could not be scanned. */
  drop(root: string, activity: Activity): void {
    this.#watched.get(root)?.activities.delete(activity);
  }

  /** Runs `write`, and keeps what it does to `paths` from the activities that run meanwhile. */
  async aside<T>(paths: string[], write: () => Promise<T>): Promise<T> {
    await this.#scanBusy(paths);
    const claim = new Set(paths);
    this.#claims.add(claim);
    try {
      return await write();
    } finally {
      await this.#scanBusy(paths);
      this.#claims.delete(claim);
    }
  }

  async #scanBusy(paths: string[]): Promise<void> {
    for (const [root, watched] of this.#watched) {
      if (watched.activities.size === 0) continue;
      const inside = paths.filter((path) => isWithin(root, path));
      if (inside.length === 0) continue;
      // The activities learn of a failure at their own next scan.
      await this.#inTurn(root, () => this.#scan(root, watched, inside)).catch(() => {});
    }
  }

  async #inTurn(root: string, task: (watched: Watched) => Promise<void>): Promise<void> {
    const watched = this.#watched.get(root)!;
    clearTimeout(watched.timer);
    try {
      await watched.scans.run(() => task(watched));
    } finally {
      if (watched.activities.size === 0 && watched.scans.isIdle) {
        clearTimeout(watched.timer);
        watched.timer = setTimeout(() => {
          forgetTree(watched);
          this.#watched.delete(root);
        }, IDLE_MS).unref();
      }
    }
  }

  async #scan(root: string, watched: Watched, only?: string[]): Promise<void> {
    const tooLarge = `${root} holds more than ${MOST_FILES.toLocaleString("en")} files that are not ignored`;
    if (watched.isTooLarge) throw new Error(tooLarge);
    watched.tree ??= new Tree(root, this.#spoolFolder, this.#excluded);
    const found = await watched.tree.scan(only).catch((error: unknown) => {
      forgetTree(watched);
      watched.isTooLarge = error instanceof TooManyFiles;
      throw watched.isTooLarge ? new Error(tooLarge) : error;
    });
    const claims = [...this.#claims];
    const unclaimed = found.filter(({ path }) => !claims.some((claim) => claim.has(path)));
    await handOut(unclaimed, [...watched.activities]);
  }
}

function forgetTree(watched: Watched): void {
  watched.tree?.close();
  watched.tree = undefined;
}

/** A change goes to the activity that names its file, or else to the latest that is awaited. */
async function handOut(found: Difference[], running: Activity[]): Promise<void> {
  const awaited = running.filter((activity) => activity.isAwaited());
  const shares = running.map((activity) => ({
    activity,
    sure: [] as Difference[],
    unsure: [] as Difference[],
  }));
  if (shares.length === 0) return;
  for (const difference of found) {
    const name = basename(difference.path);
    const naming = running.filter(({ text }) => mentions(text, name));
    const suspects = [naming.filter((one) => awaited.includes(one)), naming, awaited].find(
      ({ length }) => length > 0,
    );
    const chosen = (suspects ?? running).at(-1)!;
    const isSure = suspects?.every(({ owner }) => owner === chosen.owner);
    shares[running.indexOf(chosen)]![isSure ? "sure" : "unsure"].push(difference);
    if (isSliceOver()) await nextSlice();
  }
  for (const { activity, sure, unsure } of shares) {
    if (sure.length > 0) await activity.take(sure, false);
    if (unsure.length > 0) await activity.take(unsure, true);
  }
}

function mentions(text: string, name: string): boolean {
  const isPartOfName = (char = "") => /[\w.-]/.test(char);
  for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + 1)) {
    if (!isPartOfName(text[at - 1]) && !isPartOfName(text[at + name.length])) return true;
  }
  return false;
}
