// Where the pinned dsh may run. It converts the files of an older dsh in place, after which that one
// no longer starts. So beside an older dsh it gets a home of its own, with copies of what it needs.
import { existsSync, lstatSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import gte from "semver/functions/gte.js";
import { PROFILE_NAME, separateHome } from "../../dsh/api/home.ts";
import { TESTED_DSH } from "../../dsh/api/version.ts";
import { logFormatsIn, TESTED_LOG_FORMAT } from "../../dsh/store/logs.ts";
import { copyMissing } from "../../support/copy.ts";
import { makePrivateFolderSync, readIfPresent, removeFolder } from "../../support/files.ts";
import { CREDENTIALS, refreshKeyCopy } from "./key-copy.ts";

/**
 * `own`: the home is this dsh's. `shared`: another version uses it too, one that reads this dsh's
 * sessions. `separate`: this dsh runs in a home of its own.
 */
export type HomeUse = "own" | "shared" | "separate";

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
  refreshKeyCopy(home);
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
