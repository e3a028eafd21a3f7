// Files that run by themselves later, outside the sandbox: git's hooks and configuration, and the
// project settings of editors and agents.
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { PROTECTED_IN_HOME, PROTECTED_NAMES } from "../../generated/sandbox.gen.ts";
import { expandTilde, isWithin, resolveLinksSync } from "../../support/paths.ts";
import { entriesIn, entryAt } from "./disk.ts";
import { versionsOf, type Protected } from "./file-versions.ts";
import { foldName, isProtectedName, type Listing } from "./folder-search.ts";
import { isGitFolder, looksLikeGitFolder, pathIn, settingsIn } from "./git-layout.ts";
import { ancestry, unique, userHome } from "./places.ts";
import { isWritable, type Plan } from "./plan.ts";

export type { Protected };

const IN_GIT_FOLDER = {
  hooks: "code",
  config: "git-config",
  "config.worktree": "git-config",
  commondir: "git-pointer",
} as const;

/** Submodules can nest, and their names can have slashes. */
const DEEPEST_SUBMODULE = 12;
const LONGEST_CHAIN_OF_INCLUDES = 10;

/** What is protected at the top of the workspace and in its repositories. It needs no search. */
export function protectedAtTop(plan: Plan): Protected[] {
  const found = [
    ...plan.roots.flatMap((root) =>
      [...PROTECTED_NAMES, ".git"].flatMap((name) => inFolder(root, name)),
    ),
    ...plan.checkouts.flatMap(({ commonFolder }) => inGitFolder(commonFolder)),
    ...PROTECTED_IN_HOME.map((name) => code(join(userHome(), name))),
  ];
  // The names in the home folder are read-only already, but may not exist, or may be links.
  const isHomeOpen = isWritable(plan, userHome());
  return distinct(found).filter(
    ({ path }) => isWritable(plan, path) || (isHomeOpen && dirname(path) === userHome()),
  );
}

export function protectedIn(plan: Plan, listings: Listing[]): Protected[] {
  const found = listings.flatMap(({ folder, names, isGitFolder }) => [
    ...names.flatMap((name) => inFolder(folder, name)),
    ...(isGitFolder ? inGitFolder(folder) : []),
  ]);
  return distinct(found).filter(({ path }) => isWritable(plan, path));
}

/**
 * What protected files lead to: the targets of links, included files and `core.hooksPath`.
 * Only ever ask this of files that the user has accepted, since they can name any folder.
 */
export function referredToBy(plan: Plan, accepted: Protected[]): Protected[] {
  const tops = plan.checkouts.map(({ top }) => top);
  const userConfigs = [".gitconfig", ".config/git/config"].map((name) => join(userHome(), name));
  const paths = [
    ...userConfigs.flatMap((file) => namedInConfig(file, tops)),
    ...accepted.flatMap(({ path, kind }) => {
      if (kind !== "git-config") return [];
      const folder = dirname(path);
      const isOfRoot = plan.checkouts.some((one) =>
        [one.commonFolder, one.gitFolder].includes(folder),
      );
      // A submodule's configuration says where its checkout is.
      const [checkout = ".."] = settingsIn(path, /^core\.worktree$/);
      return namedInConfig(path, isOfRoot ? tops : [resolve(folder, checkout)]);
    }),
  ];
  const linked = [
    ...accepted.filter(({ kind }) => kind !== "git-pointer").map(({ path }) => path),
    ...paths,
  ].flatMap(linksIn);
  return unique([...paths, ...linked].map(resolveLinksSync))
    .filter((path) => isWritable(plan, path) && !plan.roots.some((root) => isWithin(path, root)))
    .map(code);
}

/** `path` is a real path. Only git has business in a `.git`, so all of that counts. */
export const isProtected = (plan: Plan, path: string): boolean => protectedTest(plan)(path);

/** The same for many paths. It reads the repository's configuration once. */
export function protectedTest(plan: Plan): (path: string) => boolean {
  const bases = [...plan.roots, ...plan.writable].sort((a, b) => b.length - a.length);
  const gitFolders = plan.checkouts
    .map(({ commonFolder }) => commonFolder)
    .filter((folder) => !isWithin(folder, plan.roots[0]!));
  const known = protectedAtTop(plan);
  const paths = [...known, ...referredToBy(plan, known)].map((one) => one.path);
  const closed = new Set([...paths, ...gitFolders, ...plan.sharedCaches]);
  const isNamed = (name: string) => isProtectedName(name) || foldName(name) === ".git";
  const isGitFile = (step: string) =>
    Object.hasOwn(IN_GIT_FOLDER, foldName(basename(step))) && isGitFolder(dirname(step));
  let inodes: Set<number | undefined> | undefined;

  return (path) => {
    const steps = ancestry(path);
    const base = bases.find((folder) => steps.includes(folder));
    if (base === undefined) return false;
    if (relative(base, path).split(sep).some(isNamed) || completesGitFolder(path)) return true;
    if (steps.some((step) => closed.has(step) || isGitFile(step))) return true;
    // A hard link is the same file under another name.
    const entry = entryAt(path);
    if (!entry?.isFile() || entry.nlink === 1) return false;
    inodes ??= new Set([...versionsOf(paths.map(code)).keys()].map((file) => entryAt(file)?.ino));
    return inodes.has(entry.ino);
  };
}

/** A folder that has a `config` already becomes a repository with its last missing part. */
function completesGitFolder(path: string): boolean {
  return ancestry(path).some((step) => {
    const added = foldName(basename(step));
    if (!["head", "objects", "refs", "commondir"].includes(added)) return false;
    const isThere = (name: string) => entryAt(join(dirname(step), name)) !== undefined;
    return looksLikeGitFolder((name) => name.toLowerCase() === added || isThere(name));
  });
}

const code = (path: string): Protected => ({ path, kind: "code" });

export const distinct = (all: Protected[]): Protected[] =>
  [...new Map(all.toReversed().map((one) => [one.path, one])).values()].reverse();

function inFolder(folder: string, name: string): Protected[] {
  const path = join(folder, name);
  if (foldName(name) !== ".git") return [code(path)];
  const entry = entryAt(path);
  if (entry?.isDirectory()) return inGitFolder(path);
  if (!entry) return [];
  const target = pathIn(path) ?? resolveLinksSync(path);
  return [{ path, kind: "git-pointer" }, ...(isGitFolder(target) ? inGitFolder(target) : [])];
}

function inGitFolder(folder: string, depth = 0): Protected[] {
  const own = Object.entries(IN_GIT_FOLDER).map(([name, kind]) => ({
    path: join(folder, name),
    kind,
  }));
  const inner = ["worktrees", "modules"].flatMap((name) =>
    gitFoldersUnder(join(folder, name), depth),
  );
  return [...own, ...inner];
}

function gitFoldersUnder(parent: string, depth: number): Protected[] {
  if (depth > DEEPEST_SUBMODULE) return [];
  return (entriesIn(parent) ?? [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(parent, name))
    .flatMap((folder) => (isGitFolder(folder) ? inGitFolder : gitFoldersUnder)(folder, depth + 1));
}

function namedInConfig(file: string, tops: string[], depth = 0): string[] {
  if (depth > LONGEST_CHAIN_OF_INCLUDES) return [];
  const hooks = settingsIn(file, /^core\.hookspath$/).flatMap((path) =>
    tops.map((top) => resolve(top, expandTilde(path))),
  );
  const included = settingsIn(file, /^include(if\..+)?\.path$/).map((path) =>
    resolve(dirname(file), expandTilde(path)),
  );
  return [...hooks, ...included, ...included.flatMap((one) => namedInConfig(one, tops, depth + 1))];
}

/** `path` if it is a link, and the links directly in it. */
function linksIn(path: string): string[] {
  const entry = entryAt(path);
  if (!entry || entry.isFile()) return [];
  const inner = (entriesIn(path) ?? [])
    .filter((one) => one.isSymbolicLink())
    .map(({ name }) => join(path, name));
  return entry.isSymbolicLink() ? [path, ...inner] : inner;
}
