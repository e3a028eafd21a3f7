// The kernel tells only the command that it was stopped, so this reads the command's output.
import { accessSync, constants } from "node:fs";
import { join, resolve } from "node:path";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { entryAt } from "./disk.ts";
import { checkoutOf } from "./git-layout.ts";
import { ancestry, reservedFolderOf, unique, userHome } from "./places.ts";
import { isWritable, type Plan } from "./plan.ts";
import { isProtected } from "./protected.ts";

export interface Denial {
  /** Paths that the command could not write. None if its output names none. */
  paths: string[];
  /** Those of them that are protected files. */
  protectedPaths: string[];
  /** Folders that would let it through, if any would. */
  folders: string[];
  /** Git switches branches or stashes even if it cannot update every file. */
  hasGitGoneOn: boolean;
}

const READ_ONLY = /read-only file ?system|\bEROFS\b/i;
/** These have other causes too, so they count only beside a path that the sandbox does stop. */
const REFUSED =
  /permission denied|not permitted|resource busy|access is denied|\bE(ACCES|PERM|BUSY)\b|\bENOENT\b.*\bmkdir\b/i;
const PATH =
  /['"`‘“]([^'"`‘’“”]+)['"`’”]|((?:[A-Za-z]:)?[^\s'"`‘’:,()[\]]*[/.][^\s'"`‘’:,()[\]]+)/g;
const GIT_FAILURE = /^(error|warning): unable to (unlink|create file)/;
const SHARED_IN_HOME = [
  "",
  ".cache",
  ".config",
  ".local",
  ".local/share",
  "Library",
  "Library/Caches",
];
const SCANNED_CHARACTERS = 20_000;
const MOST_FOLDERS = 3;

/** `planOf` is called only if the output speaks of a failure. */
export function denialIn(output: string, planOf: () => Plan, cwd: string): Denial | undefined {
  const lines = output
    .slice(-SCANNED_CHARACTERS)
    .split("\n")
    .map((line) => line.slice(0, 1000));
  if (!lines.some((line) => READ_ONLY.test(line) || REFUSED.test(line))) return undefined;
  const plan = planOf();
  const newFolders = new Set<string>();
  const failures = lines.flatMap((line, index) => {
    if (!READ_ONLY.test(line) && !REFUSED.test(line)) return [];
    // Cargo and uv name the path first, and give the cause a few lines on.
    for (const one of [line, ...lines.slice(Math.max(0, index - 3), index).reverse()]) {
      // Git names files from the top of the checkout.
      const start = GIT_FAILURE.test(one) ? (checkoutOf(cwd)?.top ?? cwd) : cwd;
      const path = lastPathIn(one, start);
      if (path === undefined) continue;
      if (/mkdir|director|folder/i.test(one)) newFolders.add(path);
      // What the user cannot write either is not the sandbox's doing.
      return READ_ONLY.test(line) || canUserWrite(path) ? path : [];
    }
    return [];
  });
  const protectedPaths = unique(failures.filter((path) => isProtected(plan, path)));
  const outside = unique(failures.filter((path) => !isWritable(plan, path)));
  const paths = unique([...outside, ...protectedPaths]);
  if (paths.length === 0 && !lines.some((line) => READ_ONLY.test(line))) return undefined;
  const folders = unique(outside.map((path) => folderFor(path, plan, newFolders.has(path))));
  const isEnough =
    protectedPaths.length === 0 && folders.length <= MOST_FOLDERS && !folders.includes(undefined);
  const hasGitGoneOn = lines.some((line) => GIT_FAILURE.test(line));
  return { paths, protectedPaths, hasGitGoneOn, folders: isEnough ? (folders as string[]) : [] };
}

/** A line names the program first, and the file that it failed on last. */
function lastPathIn(line: string, cwd: string): string | undefined {
  const named = [...line.matchAll(PATH)].map(([, quoted, bare]) => quoted ?? bare!);
  const path = named.findLast((one) => /^[^\0]*[/\\]/.test(one)) ?? named.at(-1);
  return path === undefined || path.includes("\0")
    ? undefined
    : resolveLinksSync(resolve(cwd, path));
}

function canUserWrite(path: string): boolean {
  try {
    accessSync(
      ancestry(path).find((step) => entryAt(step))!,
      constants.W_OK,
    );
    return true;
  } catch {
    return false;
  }
}

/**
 * The folder to offer for a write to `path`: the nearest that exists. Where that would be the home
 * folder or one like ~/.cache, it is the new folder in it, such as ~/.gradle.
 */
export function folderFor(path: string, plan: Plan, isFolder = false): string | undefined {
  const steps = ancestry(path);
  const shared = SHARED_IN_HOME.map((name) => join(userHome(), name));
  const nearest = steps.findIndex((step) => entryAt(step)?.isDirectory());
  const index = shared.includes(steps[nearest]!) ? nearest - 1 : nearest;
  const folder = steps[index];
  // A file such as ~/.bashrc has no folder of its own.
  if (
    folder === undefined ||
    shared.includes(folder) ||
    (index === 0 && nearest > 0 && !isFolder)
  ) {
    return undefined;
  }
  const isOwn =
    plan.hidden.homes.some((home) => isWithin(home, folder)) || plan.reserved.includes(folder);
  const isTooWide =
    isWithin(folder, userHome()) ||
    (reservedFolderOf(folder) === folder && !isWithin(userHome(), folder));
  const gitFolder = checkoutOf(folder)?.commonFolder;
  return isOwn || isTooWide || (gitFolder && isWithin(gitFolder, folder)) ? undefined : folder;
}
