// Looks at folders that a command may be changing at that moment, or may have booby-trapped.
import { lstatSync, readdirSync, readlinkSync, type Dirent, type Stats } from "node:fs";
import { dirname, resolve } from "node:path";
import { resolveLinksSync } from "../../support/paths.ts";
import { readRegularFile } from "../../support/regular-file.ts";

/** No setting or hook is this large. */
const LARGEST_FILE = 4 * 1024 * 1024;

/** The kernel gives up after as many. */
export const MOST_LINKS = 40;

export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Undefined if the folder cannot be read. */
export function entriesIn(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return undefined;
  }
}

/** Undefined for anything but a small ordinary file. A pipe would block the host for good. */
export const smallFile = (path: string): Buffer | undefined => readRegularFile(path, LARGEST_FILE);

/** The file that a write to `path` would change, even through a link to one that does not exist yet. */
export function targetOf(path: string): string {
  let real = resolveLinksSync(path);
  for (let count = 0; count < MOST_LINKS && entryAt(real)?.isSymbolicLink(); count++) {
    real = resolveLinksSync(resolve(dirname(real), readlinkSync(real)));
  }
  return real;
}
