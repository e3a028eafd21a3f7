import { createHash } from "node:crypto";
import { constants, lstatSync, readlinkSync, type Stats } from "node:fs";
import type { FileVersion } from "../../../generated/events.gen.ts";
import { readRegularFile } from "../../../support/regular-file.ts";

/** No copy is kept of a larger file. */
export const LARGEST_FILE = 8 * 1024 * 1024;

const { S_IFMT, S_IFDIR, S_IFLNK, S_IFREG, O_NOFOLLOW = 0 } = constants;

type Typed = { mode: number } | undefined;

export const typeOf = (version: Typed): number => (version?.mode ?? 0) & S_IFMT;
export const isFolder = (version: Typed): boolean => typeOf(version) === S_IFDIR;
export const isLink = (version: Typed): boolean => typeOf(version) === S_IFLNK;
export const isFile = (version: Typed): boolean => typeOf(version) === S_IFREG;

/** The id that git gives this content, so that what a repository holds needs no reading. */
export const hashOf = (bytes: Buffer, algorithm = "sha1"): string =>
  createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");

/** Undefined stands for a path with nothing at it. */
export function hasSameContent(a: FileVersion | undefined, b: FileVersion | undefined): boolean {
  if (typeOf(a) !== typeOf(b)) return false;
  if (!a || !b || isFolder(a)) return true;
  if (a.hash && b.hash) return a.hash === b.hash;
  return a.mtime !== undefined && a.mtime === b.mtime && a.size === b.size;
}

export const isSameVersion = (a: FileVersion | undefined, b: FileVersion | undefined): boolean =>
  a?.mode === b?.mode && hasSameContent(a, b);

export function versionOf(stats: Stats, hash: string | undefined): FileVersion {
  const { mode, size, mtimeMs: mtime, nlink, ino } = stats;
  if (isFolder(stats)) return { mode };
  const inode = nlink > 1 ? { inode: ino } : {};
  return hash ? { mode, hash, ...inode } : { mode, size, mtime, ...inode };
}

/** Undefined unless a file, link or folder is there. Sockets and pipes are nobody's work. */
export function statsOf(path: string): Stats | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return isFile(stats) || isFolder(stats) || isLink(stats) ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Differs once the file has been written or replaced. */
export function stampOf(path: string): string {
  const stats = statsOf(path);
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
}

/** A file's bytes or a link's target. Undefined if it is too large, or cannot be read. */
export function contentOf(path: string, stats: Stats): Buffer | undefined {
  try {
    if (isLink(stats)) return readlinkSync(path, "buffer");
    return isFile(stats) && stats.size <= LARGEST_FILE
      ? readRegularFile(path, LARGEST_FILE, O_NOFOLLOW)
      : undefined;
  } catch {
    return undefined;
  }
}
