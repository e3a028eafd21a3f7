// Package managers write to caches in the home folder, and later run what they find there. So
// confined commands get caches of their own. Projects do not share them either: pnpm and uv link
// installed files to their cache, so a shared one would let one project change another.
import { execFile } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { CACHES } from "../../generated/sandbox.gen.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { expandTilde, resolveLinksSync } from "../../support/paths.ts";
import { bridgePath } from "../api/home.ts";
import { entryAt } from "./disk.ts";
import type { Variables } from "./places.ts";
import { keyOf } from "./programs.ts";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export const cacheFolderOf = (home: string, project: string): string =>
  join(resolveLinksSync(bridgePath(home, "caches")), keyOf(project));

/** Makes the cache folder, and gives the variables that point tools at it. Undefined unsets one. */
export function useCaches(
  folder: string,
  env: Variables,
  isWritable: (path: string) => boolean,
): Record<string, string | undefined> {
  makePrivateFolderSync(folder);
  utimesSync(folder, new Date(), new Date());
  const variables: Record<string, string | undefined> = {};
  for (const { variable, folder: name, settings } of CACHES) {
    // npm and pnpm read their variables in either case.
    const spellings = [variable, variable.toUpperCase()];
    const chosen = spellings.map((spelling) => env[spelling]).find(Boolean);
    if (chosen && isWritable(chosen)) continue;
    variables[variable.toUpperCase()] = undefined;
    variables[variable] = join(folder, name);
    if (settings) {
      linkSettings(chosen || expandTilde(settings.from), join(folder, name), settings.files);
    }
  }
  return variables;
}

function linkSettings(from: string, to: string, names: string[]): void {
  const present = names.filter((name) => existsSync(join(from, name)));
  if (present.length === 0) return;
  // The agent can write here, and may have left a link that leads out.
  if (!entryAt(to)?.isDirectory()) rmSync(to, { force: true });
  mkdirSync(to, { recursive: true });
  for (const name of present) {
    // Windows lets few users make links.
    const link = process.platform === "win32" ? copyFileSync : symlinkSync;
    if (!entryAt(join(to, name))) link(join(from, name), join(to, name));
  }
}

/** Removes the folders beside `inUse` that nothing has used for a month. */
export async function removeUnused(inUse: string): Promise<void> {
  for (const name of await readdir(dirname(inUse))) {
    const folder = join(dirname(inUse), name);
    if (folder.startsWith(inUse) || Date.now() - (await stat(folder)).mtimeMs < KEPT_MS) continue;
    // Go makes its modules read-only.
    await promisify(execFile)("/bin/chmod", ["-R", "u+w", folder]).catch(() => undefined);
    await rm(folder, { recursive: true, force: true });
  }
}
