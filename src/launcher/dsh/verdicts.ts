// What is known of each dsh that the user has had. A file that is lost or unreadable only costs another trial.
import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { bridgePath } from "../../dsh/api/home.ts";
import { PLUGIN_FILE } from "../../package.ts";
import { makePrivateFolderSync, readText } from "../../support/files.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { findProgram } from "../../support/programs.ts";
import type { Situation } from "./find.ts";
import { withNodeFor } from "./path.ts";

export interface Verdict {
  /** Undefined if it did not give one. */
  version?: string | undefined;
  /** Why it may not run, in words that follow its name. */
  fault?: string | undefined;
  /** For a fault that may only have been a busy machine: when to try again. */
  retryAt?: number | undefined;
  /** In a scratch home where this dsh is being judged, so that no other may take its place. */
  isOnTrial?: boolean;
}

type Subject = Pick<Situation, "dsh" | "home" | "env">;

const MOST_KEPT = 16;

/** A verdict holds for one installation of dsh and of the bridge, with one Node and one sandbox. */
function fileOf({ dsh, home, env }: Subject): string {
  const helpers = ["node", "bwrap"].map((name) => findProgram(name, withNodeFor(dsh.path, env)));
  const parts = [dsh.path, PLUGIN_FILE, ...helpers].map((file) => file && fingerprint(file));
  const name = createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 16);
  return bridgePath(home, "trials", `${name}.json`);
}

export function readVerdict(subject: Subject): Verdict | undefined {
  try {
    const verdict = JSON.parse(readText(fileOf(subject))) as Verdict;
    const isWhole = typeof (verdict.fault ?? verdict.version) === "string";
    return isWhole && Date.now() < (verdict.retryAt ?? Infinity) ? verdict : undefined;
  } catch {
    return undefined;
  }
}

export function saveVerdict(subject: Subject, verdict: Verdict): Verdict {
  const file = fileOf(subject);
  const folder = makePrivateFolderSync(dirname(file));
  writeFileAtomic.sync(file, JSON.stringify(verdict), { mode: 0o600, fsync: false });
  const age = (path: string) => -(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const all = readdirSync(folder).map((name) => join(folder, name));
  for (const old of all.sort((a, b) => age(a) - age(b)).slice(MOST_KEPT)) {
    rmSync(old, { force: true });
  }
  return verdict;
}
