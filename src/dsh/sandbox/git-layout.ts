// Where git keeps a checkout's data: https://git-scm.com/docs/gitrepository-layout
import { basename, dirname, join, resolve } from "node:path";
import { resolveLinksSync } from "../../support/paths.ts";
import { entriesIn, entryAt, smallFile } from "./disk.ts";
import { parseGitConfig } from "./git-config.ts";
import { ancestry } from "./places.ts";

export interface Checkout {
  /** The folder that has `.git`. */
  top: string;
  /** Holds this checkout's HEAD and index. */
  gitFolder: string;
  /** Holds the objects, refs, hooks and configuration, which linked worktrees share. */
  commonFolder: string;
}

/** The path that a one-line file such as `.git` or `commondir` names. */
export function pathIn(file: string): string | undefined {
  const line = smallFile(file)
    ?.toString()
    .replace(/^gitdir: /, "")
    .replace(/[\r\n]+$/, "");
  return line ? resolveLinksSync(resolve(dirname(file), line)) : undefined;
}

/** Git takes any such folder for a repository, whatever its name. */
export const looksLikeGitFolder = (has: (name: string) => boolean): boolean =>
  has("HEAD") && (has("commondir") || (has("objects") && has("refs")));

export const isGitFolder = (folder: string): boolean =>
  looksLikeGitFolder((name) => entryAt(join(folder, name)) !== undefined);

export const isWorktreeEntry = (gitFolder: string): boolean =>
  basename(dirname(gitFolder)) === "worktrees" && isGitFolder(dirname(dirname(gitFolder)));

/**
 * The checkout that holds `folder`. An agent can write a `.git` file that names any repository,
 * so such a file counts only if the repository names this checkout in return.
 */
export function checkoutOf(folder: string): Checkout | undefined {
  const top = ancestry(folder).find((path) => entryAt(join(path, ".git")));
  if (top === undefined) return undefined;
  const dotGit = join(top, ".git");
  if (entryAt(dotGit)?.isDirectory()) return { top, gitFolder: dotGit, commonFolder: dotGit };
  const gitFolder = pathIn(dotGit);
  if (gitFolder === undefined) return undefined;
  if (isWorktreeEntry(gitFolder) && pathIn(join(gitFolder, "gitdir")) === dotGit) {
    return { top, gitFolder, commonFolder: dirname(dirname(gitFolder)) };
  }
  const isSubmodule = settingsIn(join(gitFolder, "config"), /^core\.worktree$/).some(
    (path) => resolveLinksSync(resolve(gitFolder, path)) === top,
  );
  return isSubmodule ? { top, gitFolder, commonFolder: gitFolder } : undefined;
}

/** The main checkout and the linked worktrees of a repository. Each is confirmed from its own side. */
export function worktreesOf({ top, commonFolder }: Checkout): string[] {
  const entries = join(commonFolder, "worktrees");
  const linked = (entriesIn(entries) ?? []).flatMap(
    ({ name }) => pathIn(join(entries, name, "gitdir")) ?? [],
  );
  return [top, ...[commonFolder, ...linked].map((path) => dirname(path))].filter((folder) => {
    const checkout = checkoutOf(folder);
    return checkout?.top === folder && checkout.commonFolder === commonFolder;
  });
}

export const settingsIn = (configFile: string, key: RegExp): string[] =>
  parseGitConfig(smallFile(configFile)?.toString() ?? "")
    .filter((setting) => key.test(setting.key) && setting.value !== "")
    .map(({ value }) => value);
