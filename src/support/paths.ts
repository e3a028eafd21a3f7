import { realpathSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies under it. Both are absolute, and links are not followed. */
export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The real path, for a file that may not exist yet. */
export function resolveLinks(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await resolveLinks(dirname(path)), basename(path)),
  );
}

/** The same, for a decision that cannot wait. */
export function resolveLinksSync(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(resolveLinksSync(dirname(path)), basename(path));
  }
}

export const expandTilde = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

/** As a person would name it: from `folder` if it lies there, and whole otherwise. */
export const shortPath = (folder: string, path: string): string =>
  isWithin(folder, path) ? relative(folder, path) || "." : path;
