// What one piece of work may write and read. Commands, file tools and searches all follow it.
import { existsSync, readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { HIDDEN_NAMES, PROTECTED_IN_TEMP } from "../../generated/sandbox.gen.ts";
import { CLI_FILE, PACKAGE_ROOT } from "../../package.ts";
import { expandTilde, isWithin, resolveLinksSync } from "../../support/paths.ts";
import { bridgePath, secretsFolder } from "../api/home.ts";
import { cacheFolderOf } from "./caches.ts";
import { entriesIn, entryAt, MOST_LINKS } from "./disk.ts";
import { checkoutOf, type Checkout } from "./git-layout.ts";
import {
  ancestry,
  isSettingsName,
  reservedFolderOf,
  systemFolders,
  tempFolders,
  unique,
  userHome,
  type Variables,
} from "./places.ts";
import { projectOf } from "./project.ts";

/** What the user gave to a piece of work. */
export interface Grant {
  /** dsh's home. */
  home: string;
  /** The session's folder first, then the extra ones. None if the work is read-only. */
  folders: readonly string[];
  env: Variables;
}

/** All are real paths. */
export interface Plan {
  /** The granted folders that are still what they were. */
  roots: string[];
  /** The checkouts that hold them. */
  checkouts: Checkout[];
  /** The roots, git's folders, the temporary folders and the cache. */
  writable: string[];
  /** Parts of those that stay read-only. The innermost of the two lists decides. */
  reserved: string[];
  /** The user's own caches in the temporary folders. */
  sharedCaches: string[];
  cache: string | undefined;
  hidden: Hidden;
}

export interface Hidden {
  /** dsh's homes, in which the names from the schema are hidden. */
  homes: string[];
  /** The token's folders, and files elsewhere that a hidden name links to. */
  paths: string[];
}

export function planFor({ home, folders, env }: Grant): Plan {
  const hidden = hiddenFor(home);
  const temp = tempFolders(env).filter(isFolder);
  const roots = rootsOf(folders, temp);
  if (folders.length === 0) {
    return {
      roots,
      checkouts: [],
      writable: [],
      reserved: [],
      sharedCaches: [],
      cache: undefined,
      hidden,
    };
  }
  const checkouts = roots
    .flatMap((root) => checkoutOf(root) ?? [])
    // A repository of dot files is not the repository of every project in the home folder.
    .filter(({ top }) => roots.includes(top) || !isWithin(top, userHome()));
  const cache = cacheFolderOf(home, projectOf(home, roots[0] ?? resolve(folders[0]!)));
  const open = unique([
    ...roots,
    ...checkouts.map(({ commonFolder }) => commonFolder),
    ...temp,
    cache,
  ]);
  const homeEntries = open.some((folder) => isWithin(folder, userHome())) ? settingsInHome() : [];
  const reserved = unique([
    ...hidden.homes,
    ...ownFiles(),
    ...[...systemFolders(), ...homeEntries].filter((path) => !open.includes(path)),
  ]).filter((path) => open.some((folder) => isWithin(folder, path)) && entryAt(path));
  // A folder inside another needs no grant of its own, and one would follow a link put in its place.
  const writable = open.filter(
    (folder) =>
      !reserved.includes(folder) &&
      !isWritable({ writable: open, reserved }, dirname(folder), folder),
  );
  const sharedCaches = temp.flatMap((folder) =>
    PROTECTED_IN_TEMP.map((name) => join(folder, name)),
  );
  return { roots, checkouts, writable, reserved, sharedCaches, cache, hidden };
}

/** `path` is a real path. */
export function isWritable(
  plan: Pick<Plan, "writable" | "reserved">,
  path: string,
  without?: string,
): boolean {
  const reserved = reservedFolderOf(path);
  for (const folder of ancestry(path)) {
    if (plan.reserved.includes(folder)) return false;
    if (folder !== without && plan.writable.includes(folder)) return true;
    if (folder === reserved) return false;
  }
  return false;
}

/** `path` is a real path. */
export function isHidden({ homes, paths }: Hidden, path: string): boolean {
  const isHiddenEntry = (one: string) =>
    homes.includes(dirname(one)) && isHiddenName(basename(one));
  return paths.some((one) => isWithin(one, path)) || ancestry(path).some(isHiddenEntry);
}

/** dsh writes a new copy under a longer name, and then renames it. */
export const isHiddenName = (name: string): boolean =>
  HIDDEN_NAMES.some((hidden) => name.toLowerCase().startsWith(hidden));

/** The usual home has keys even while dsh runs on another, and the pinned dsh's has a copy of them. */
export function hiddenFor(home: string): Hidden {
  const given = [home, join(homedir(), ".dsh")].map(resolveLinksSync);
  const homes = unique(given.flatMap((one) => [one, bridgePath(one, "pinned-home")])).filter(
    isFolder,
  );
  const linked = homes
    .flatMap((one) => HIDDEN_NAMES.map((name) => join(one, name)))
    .filter((path) => entryAt(path)?.isSymbolicLink() && existsSync(path));
  return { homes, paths: [...homes.map(secretsFolder), ...linked].map(resolveLinksSync) };
}

const isFolder = (path: string): boolean => entryAt(path)?.isDirectory() === true;

/** Leaves out a folder that is gone, and one that is named through a link that the agent could have made. */
function rootsOf(folders: readonly string[], temp: string[]): string[] {
  const named = folders.map((folder) => resolve(expandTilde(folder)));
  const open = [...named.map(resolveLinksSync), ...temp];
  const isRedirected = (path: string, hops = 0): boolean => {
    const link = ancestry(path).findLast((step) => entryAt(step)?.isSymbolicLink());
    if (link === undefined) return false;
    if (hops > MOST_LINKS || isWritable({ writable: open, reserved: [] }, dirname(link))) {
      return true;
    }
    return isRedirected(resolve(dirname(link), readlinkSync(link), relative(link, path)), hops + 1);
  };
  return unique(named.filter((path) => !isRedirected(path)).map(resolveLinksSync)).filter(isFolder);
}

const settingsInHome = (): string[] =>
  (entriesIn(userHome()) ?? [])
    .filter(({ name }) => isSettingsName(name))
    .map(({ name }) => resolveLinksSync(join(userHome(), name)));

let own: string[] | undefined;

/** The programs that make up this host, and that its next launch runs again. */
function ownFiles(): string[] {
  own ??= [
    process.execPath,
    `${process.execPath}-rg`,
    dirname(CLI_FILE),
    ...["package.json", "cordis.patch.yml"].map((name) => join(PACKAGE_ROOT, name)),
    ...process.argv.slice(1, 2).map((entry) => installationOf(resolveLinksSync(entry))),
  ].map(resolveLinksSync);
  return own;
}

/** A script from npm can load any package that was installed with it. */
const installationOf = (script: string): string =>
  ancestry(script).findLast((path) => basename(path) === "node_modules") ?? script;
