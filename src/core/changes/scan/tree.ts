import { readdirSync, type Stats } from "node:fs";
import { basename, relative, sep } from "node:path";
import type { FileVersion } from "../../../generated/events.gen.ts";
import { isSliceOver, nextSlice } from "../../../support/slices.ts";
import { readBlob } from "../git/objects.ts";
import { Repository } from "../git/repository.ts";
import {
  contentOf,
  hashOf,
  isFolder,
  isSameVersion,
  LARGEST_FILE,
  statsOf,
  versionOf,
} from "../store/version.ts";
import { Rules } from "./rules.ts";
import { Spool, type Spooled } from "./spool.ts";

export const MOST_FILES = 250_000;
/** The first scan stops copying at this size, which leaves as much room for what changes later. */
const FIRST_COPIES_BYTES = 512 * 1024 * 1024;

export class TooManyFiles extends Error {}

/** A version that a scan saw. `read` works until the tree is closed. */
export interface Capture {
  version: FileVersion;
  read(): Promise<Buffer | undefined>;
}

export interface Difference {
  path: string;
  before: Capture | undefined;
  after: Capture | undefined;
}

interface Entry {
  version: FileVersion;
  size: number;
  ino: number;
  mtimeMs: number;
  /** NaN if the file was so new that another change might leave the same time. */
  ctimeMs: number;
  copy: Repository | Spooled | undefined;
  /** For a folder. Null marks an ignored name. */
  children: Map<string, Entry | null> | undefined;
  /** For a folder, the `Rules.signature` by which its names were judged. */
  signature: string | undefined;
}

/** One scan's progress at one place. */
interface Visit {
  rules: Rules;
  /** Left out where what is found is not news. */
  found: Difference[] | undefined;
  /** The names that lead to the one path of interest. */
  only?: string[];
}

/**
 * What a folder, or one file, held at the last scan. A scan costs one `lstat` for each file that
 * has not changed. Content that git has is not read. Scans must not overlap.
 */
export class Tree {
  readonly root: string;
  readonly #excluded: string;
  readonly #spool: Spool;
  readonly #repositories = new Map<string, Repository>();
  /** Repositories that were deleted, whose files therefore need copies. */
  readonly #lost = new WeakSet<object>();
  #top: Entry | undefined;
  #hasScanned = false;
  #count = 0;

  /** `root` is a real path. `excluded` is a folder that is never looked into. */
  constructor(root: string, spoolFolder: string, excluded: string) {
    this.root = root;
    this.#excluded = excluded;
    this.#spool = new Spool(spoolFolder);
  }

  /** Whether old copies take so much room that a new tree would serve better. */
  get isWorn(): boolean {
    return this.#spool.size > 1.5 * FIRST_COPIES_BYTES;
  }

  has(path: string): boolean {
    const step = (entry: Entry | null | undefined, name: string) => entry?.children?.get(name);
    return Boolean(this.#namesTo(path).reduce(step, this.#top));
  }

  /** What has changed since the last scan, anywhere or at some paths. The first finds nothing. */
  async scan(only?: string[]): Promise<Difference[]> {
    for (const [top, repository] of this.#repositories) {
      if (repository.exists) continue;
      this.#repositories.delete(top);
      this.#lost.add(repository);
    }
    const found: Difference[] = [];
    const rules = await Rules.above(this.root, this.#openRepository);
    for (const names of only?.map((path) => this.#namesTo(path)) ?? [undefined]) {
      const visit = { rules, found: this.#hasScanned ? found : undefined, only: names };
      this.#top = await this.#visit(this.root, this.#top, statsOf(this.root), visit);
    }
    this.#hasScanned = true;
    return found;
  }

  close(): void {
    this.#spool.close();
  }

  #namesTo(path: string): string[] {
    return relative(this.root, path).split(sep).filter(Boolean);
  }

  readonly #openRepository = (top: string): Repository | undefined => {
    const repository = this.#repositories.get(top) ?? Repository.at(top);
    if (repository) this.#repositories.set(top, repository);
    return repository;
  };

  async #visit(
    path: string,
    old: Entry | undefined,
    stats: Stats | undefined,
    visit: Visit,
  ): Promise<Entry | undefined> {
    if (isSliceOver()) await nextSlice();
    if (old?.children && !isFolder(stats)) {
      for (const [name, child] of old.children) {
        if (child) await this.#visit(childOf(path, name), child, undefined, visit);
      }
    }
    let entry: Entry | undefined;
    if (isFolder(stats)) entry = await this.#visitFolder(path, old, stats!, visit);
    else if (stats) entry = await this.#visitFile(path, old, stats, visit.rules);

    this.#count += Number(entry !== undefined) - Number(old !== undefined);
    if (this.#count > MOST_FILES) throw new TooManyFiles();
    if (visit.found && !isSameVersion(old?.version, entry?.version)) {
      visit.found.push({ path, before: this.#capture(old), after: this.#capture(entry) });
    }
    return entry;
  }

  async #visitFolder(path: string, old: Entry | undefined, stats: Stats, outer: Visit) {
    const children = old?.children ?? new Map<string, Entry | null>();
    const [next, ...rest] = (old?.children && outer.only) ?? [];
    const entry = next ? old! : { ...entryOf(stats, undefined, undefined), children };
    const listed = next || (old && isUntouched(old, stats)) ? undefined : listFolder(path);
    const has = (name: string) => listed?.has(name) ?? children.has(name);
    const rules = outer.rules.inside(path, has, this.#openRepository);
    const hasNewRules = old?.signature !== rules.signature;
    const visit = { rules, found: outer.found, only: next ? rest : undefined };
    if (!next) entry.signature = rules.signature;

    const names = next
      ? [next]
      : listed
        ? new Set([...children.keys(), ...listed])
        : children.keys();
    for (const name of names) {
      const known = children.get(name);
      if (known === null && !listed && !hasNewRules) continue;
      const child = childOf(path, name);
      // Where case does not count, a file's old name would still answer after a rename.
      const now = listed?.has(name) === false ? undefined : statsOf(child);
      if (known && now && !hasNewRules && this.#isStillGood(known, now)) continue;

      const isIgnored =
        now !== undefined &&
        (!known || hasNewRules || isFolder(now) !== isFolder(known.version)) &&
        (child === this.#excluded || (await rules.ignores(child, name, isFolder(now))));
      // A file that stops being ignored was not created, and undo must not delete it.
      const how = known === null && hasNewRules ? { ...visit, found: undefined } : visit;
      const seen =
        known || !isIgnored ? await this.#visit(child, known ?? undefined, now, how) : undefined;
      if (now) children.set(name, isIgnored ? null : seen!);
      else children.delete(name);
      if (isSliceOver()) await nextSlice();
    }
    return entry;
  }

  #isStillGood(entry: Entry, stats: Stats): boolean {
    return !entry.children && isUntouched(entry, stats) && !this.#lost.has(entry.copy ?? entry);
  }

  async #visitFile(path: string, old: Entry | undefined, stats: Stats, rules: Rules) {
    if (old && this.#isStillGood(old, stats)) return old;
    if (stats.size > LARGEST_FILE) return entryOf(stats, undefined, undefined);
    const repository = rules.git?.isLasting ? rules.git.repository : undefined;
    const name = repository?.nameOf(path) ?? basename(path);
    const index = repository && (await rules.index);
    const id = index?.idOf(name);
    if (!rules.converts && index?.isCurrent(name, stats)) return entryOf(stats, id, repository);

    const room = FIRST_COPIES_BYTES * (this.#hasScanned ? 2 : 1) - this.#spool.size;
    const bytes = stats.size <= room || id ? contentOf(path, stats) : undefined;
    if (!bytes) return entryOf(stats, undefined, undefined);
    const hash = hashOf(bytes);
    if (hash === old?.version.hash && old.copy && !this.#lost.has(old.copy)) {
      return entryOf(stats, hash, old.copy);
    }
    // An empty file's id is also that of one that is only about to be added.
    if (hash === id && bytes.length > 0) return entryOf(stats, hash, repository);
    return entryOf(stats, hash, bytes.length <= room ? this.#spool.add(bytes) : undefined);
  }

  #capture(entry: Entry | undefined): Capture | undefined {
    if (!entry) return undefined;
    const { version, copy } = entry;
    const read = async () =>
      copy instanceof Repository
        ? readBlob(copy.objects, version.hash!)
        : copy && this.#spool.read(copy);
    return { version, read };
  }
}

const childOf = (folder: string, name: string) =>
  folder.endsWith(sep) ? folder + name : folder + sep + name;

/** Undefined if it cannot be listed, so that its files do not count as deleted. */
function listFolder(path: string): Set<string> | undefined {
  try {
    return new Set(readdirSync(path));
  } catch {
    return undefined;
  }
}

function entryOf(stats: Stats, hash: string | undefined, copy: Entry["copy"]): Entry {
  const { size, ino, mtimeMs, ctimeMs } = stats;
  // File times move in ticks: of a few milliseconds, or on old file systems of two seconds.
  const isTooNew = Date.now() - ctimeMs < (ctimeMs % 1000 === 0 ? 2000 : 20);
  return {
    version: versionOf(stats, hash),
    size,
    ino,
    mtimeMs,
    ctimeMs: isTooNew ? Number.NaN : ctimeMs,
    copy,
    children: undefined,
    signature: undefined,
  };
}

const isUntouched = (entry: Entry, stats: Stats): boolean =>
  entry.ctimeMs === stats.ctimeMs &&
  entry.mtimeMs === stats.mtimeMs &&
  entry.size === stats.size &&
  entry.ino === stats.ino;
