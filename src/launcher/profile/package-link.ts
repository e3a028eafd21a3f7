// dsh lends its own packages only to code that lies in the profile, or is linked into it.
import {
  copyFileSync,
  existsSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { PACKAGE_ROOT, PLUGIN_FILE } from "../../package.ts";
import { makePrivateFolderSync, removeFolder } from "../../support/files.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { shortDigest } from "../../support/digest.ts";
import { profilePath } from "./files.ts";

/** Hosts of earlier releases may still be loading code from theirs. */
const KEPT_COPIES = 3;

const copiesIn = (home: string) => profilePath(home, "node_modules", "dsh-bridge-copies");

const copyIn = (home: string) => join(copiesIn(home), shortDigest(fingerprint(PLUGIN_FILE), 12));

/** The plugin that a host in this home loads, once `linkPackage` has run. */
export const pluginFileIn = (home: string): string =>
  existsSync(copyIn(home))
    ? realpathSync(join(copyIn(home), relative(PACKAGE_ROOT, PLUGIN_FILE)))
    : PLUGIN_FILE;

export function linkPackage(home: string): void {
  const link = join(makePrivateFolderSync(profilePath(home, "node_modules")), "dsh-bridge-package");
  if (existsSync(link) && realpathSync(link) === PACKAGE_ROOT) return;
  rmSync(link, { recursive: true, force: true });
  try {
    symlinkSync(PACKAGE_ROOT, link, "junction");
  } catch {
    // Network shares and exFAT drives have no links. Any other fault shows again in the copying.
    if (!existsSync(copyIn(home))) copyPackage(home);
  }
}

function copyPackage(home: string): void {
  const copies = makePrivateFolderSync(copiesIn(home));
  const newestFirst = readdirSync(copies)
    .map((name) => join(copies, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  newestFirst.slice(KEPT_COPIES - 1).forEach(removeFolder);

  const unfinished = join(copies, "unfinished");
  removeFolder(unfinished);
  const built = relative(PACKAGE_ROOT, dirname(PLUGIN_FILE));
  makePrivateFolderSync(join(unfinished, built));
  // One by one, since `cpSync` crashes Node 22 on Windows if a path has letters outside ASCII.
  const files = readdirSync(dirname(PLUGIN_FILE)).map((name) => join(built, name));
  for (const file of ["package.json", ...files]) {
    copyFileSync(join(PACKAGE_ROOT, file), join(unfinished, file));
  }
  renameSync(unfinished, copyIn(home));
}
