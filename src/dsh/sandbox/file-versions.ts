// What the protected files hold at one moment, and how to bring one back.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  cpSync,
  mkdirSync,
  readlinkSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
  type Stats,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { entriesIn, entryAt, smallFile } from "./disk.ts";

/** A protected file or folder, which need not exist yet. */
export interface Protected {
  path: string;
  /** A pointer is a `.git` file or a `commondir`: it tells git where the other two are. */
  kind: "code" | "git-config" | "git-pointer";
}

export interface FileVersion {
  /** The protected file or folder that this file is, or is in. */
  of: Protected;
  /** A file that is too large, a pipe and an unreadable folder are "other", and have no content. */
  type: "file" | "link" | "other";
  /** For a link, its target. */
  content: Buffer;
  mode: number;
}

/** Git runs no sample hook, and Claude Code keeps whole checkouts in `.claude/worktrees`. */
const isIgnored = (folder: string, name: string): boolean =>
  basename(folder) === "hooks"
    ? name.endsWith(".sample")
    : basename(folder) === ".claude" && name === "worktrees";

export function versionAt(path: string, of: Protected): FileVersion | undefined {
  const entry = entryAt(path);
  if (!entry) return undefined;
  const mode = entry.mode & 0o777;
  if (entry.isSymbolicLink()) {
    return { of, mode, type: "link", content: readlinkSync(path, "buffer") };
  }
  const content = smallFile(path);
  if (content) return { of, mode, type: "file", content };
  return { of, mode, type: "other", content: Buffer.from(`${entry.ino}:${entry.ctimeMs}`) };
}

/** Every file in `all`, by its path. */
export function versionsOf(all: Protected[]): Map<string, FileVersion> {
  const versions = new Map<string, FileVersion>();
  const add = (path: string, of: Protected): void => {
    const entries = entryAt(path)?.isDirectory() ? entriesIn(path) : undefined;
    for (const { name } of entries ?? []) if (!isIgnored(path, name)) add(join(path, name), of);
    const version = !entries && !versions.has(path) && versionAt(path, of);
    if (version) versions.set(path, version);
  };
  for (const one of all) if (isReachedDirectly(one.path)) add(one.path, one);
  return versions;
}

export const isSame = (a: FileVersion | undefined, b: FileVersion | undefined): boolean =>
  a && b
    ? a.type === b.type && a.content.equals(b.content) && (a.mode & 0o100) === (b.mode & 0o100)
    : a === b;

/** The host is not confined, so it must not follow a link that a command put on the way. */
const isReachedDirectly = (path: string): boolean =>
  resolveLinksSync(dirname(path)) === dirname(path);

/** Leaves `version` at `path`, or nothing. What was there is copied to `copy` first. */
export function replaceFile(path: string, version: FileVersion | undefined, copy?: string): void {
  if (!isReachedDirectly(path)) throw new Error("a link is in its way");
  const entry = entryAt(path);
  if (entry) {
    allowChanges(dirname(path));
    if (entry.isDirectory()) allowChanges(path);
    if (copy) keepCopy(path, entry, copy);
    // rmSync passes over a link that leads nowhere.
    if (entry.isDirectory()) rmSync(path, { recursive: true });
    else unlinkSync(path);
  }
  if (!version) return;
  if (version.type === "other") throw new Error("no copy of the earlier version was kept");
  mkdirSync(dirname(path), { recursive: true });
  if (version.type === "link") symlinkSync(version.content, path);
  else writeFileSync(path, version.content, { mode: version.mode, flag: "wx" });
}

function keepCopy(path: string, entry: Stats, copy: string): void {
  if (entry.isSymbolicLink()) return writeFileSync(copy, readlinkSync(path));
  if (!entry.isFile() && !entry.isDirectory()) return;
  if (!(entry.mode & 0o400)) chmodSync(path, entry.mode | 0o400);
  if (entry.isFile()) copyFileSync(path, copy);
  else cpSync(path, copy, { recursive: true, verbatimSymlinks: true });
}

/** Removes the folders that held only `path`, up to and including `top`. */
export function removeEmptyFolders(path: string, top: string): void {
  for (let folder = dirname(path); isWithin(top, folder); folder = dirname(folder)) {
    if (entriesIn(folder)?.length !== 0) return;
    rmdirSync(folder);
  }
}

function allowChanges(folder: string): void {
  try {
    accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch {
    chmodSync(folder, 0o755);
  }
}
