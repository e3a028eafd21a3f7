// Where the pinned dsh may run. It converts the files of an older dsh in place, after which that one
// no longer starts. So beside an older dsh it gets a home of its own, with copies of what it needs.
import { existsSync, lstatSync, readdirSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import gte from "semver/functions/gte.js";
import writeFileAtomic from "write-file-atomic";
import { parse, stringify } from "yaml";
import { PROFILE_NAME, separateHome } from "../../dsh/api/home.ts";
import { TESTED_DSH } from "../../dsh/api/version.ts";
import { logFormatsIn, TESTED_LOG_FORMAT } from "../../dsh/store/logs.ts";
import { copyMissing } from "../../support/copy.ts";
import { makePrivateFolderSync, readIfPresent, removeFolder } from "../../support/files.ts";

/**
 * `own`: the home is this dsh's. `shared`: another version uses it too, one that reads this dsh's
 * sessions. `separate`: this dsh runs in a home of its own.
 */
export type HomeUse = "own" | "shared" | "separate";

const CREDENTIALS = ".credentials.yaml";
/** dsh only reads these. */
const LINKED = ["AGENTS.md", "skills", ".env"];

/** `other` is the dsh that the pinned one stands in for, if one was found. */
export function homeUseOfPinned(home: string, other?: { version?: string | undefined }): HomeUse {
  if (existsSync(join(home, "settings.yaml")) || !hasKnownCredentials(home)) return "separate";
  if (other?.version) return gte(other.version, TESTED_DSH) ? "shared" : "separate";
  // The desktop app, or a dsh run through npx, shows only by what it leaves in the home.
  const profiles = join(home, "profiles");
  const others = existsSync(profiles)
    ? readdirSync(profiles).filter((name) => name !== PROFILE_NAME)
    : [];
  if (!other && others.length === 0) return "own";
  let hasOldFiles = others.includes("node_modules");
  for (const format of logFormatsIn(join(home, "sessions"))) {
    if (format >= TESTED_LOG_FORMAT) return "shared";
    hasOldFiles = true;
  }
  return hasOldFiles ? "separate" : "shared";
}

/** dsh 0.1 wrote no version, and the pinned dsh does not boot on any but 1. */
function hasKnownCredentials(home: string): boolean {
  const text = readIfPresent(join(home, CREDENTIALS)) ?? "";
  return !/^\w+:/m.test(text) || /^version: *1\s*(#|$)/m.test(text);
}

/** Brings the separate home up to date with the user's key, instructions and skills. */
export function refreshSeparateHome(home: string): void {
  const separate = makePrivateFolderSync(separateHome(home));
  for (const name of LINKED) link(join(home, name), join(separate, name));
  const [source, copy] = [join(home, CREDENTIALS), join(separate, CREDENTIALS)];
  // A key that `login` has stored here since then is the later one.
  if (changedAt(source) > changedAt(copy)) copyCredentials(source, copy);
}

/** A key that was stored in the separate home is not lost when the user's own dsh takes over. */
export function returnCredentials(home: string): void {
  const [own, separate] = [join(home, CREDENTIALS), join(separateHome(home), CREDENTIALS)];
  if (existsSync(separate) && !existsSync(own)) renameSync(separate, own);
}

const changedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function copyCredentials(source: string, copy: string): void {
  const { version, refs } = Object(parse(readIfPresent(source) ?? "", { logLevel: "silent" }));
  const isLater = version !== undefined && version !== 1;
  // dsh converts a copy that has no version by itself.
  const text = isLater ? stringify({ version: 1, refs: refs ?? {} }) : readIfPresent(source)!;
  writeFileAtomic.sync(copy, text, { mode: 0o600 });
}

function link(source: string, place: string): void {
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  removeFolder(place);
  try {
    symlinkSync(source, place, place.endsWith("skills") ? "junction" : "file");
  } catch {
    // Windows lets only some users link a file.
    if (existsSync(source)) copyMissing(source, place);
  }
}
