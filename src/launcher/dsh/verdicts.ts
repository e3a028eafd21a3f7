// What is known of each dsh that the user has had. A file that is lost or unreadable only costs another trial.
import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { bridgePath } from "../../dsh/api/home.ts";
import { trialRecordFormat, type Verdict } from "../../generated/stored/trial-record.gen.ts";
import { PLUGIN_FILE } from "../../package.ts";
import { makePrivateFolderSync, readText } from "../../support/files.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { findProgram } from "../../support/programs.ts";
import { shortDigest } from "../../support/digest.ts";
import type { Situation } from "./find.ts";
import { withNodeFor } from "./path.ts";

export type { Verdict };

type Subject = Pick<Situation, "dsh" | "home" | "env">;

const MOST_KEPT = 16;

/** A verdict holds for one installation of dsh and of the bridge, with one Node and one sandbox. */
function fileOf({ dsh, home, env }: Subject): string {
  const helpers = ["node", "bwrap"].map((name) => findProgram(name, withNodeFor(dsh.path, env)));
  const parts = [dsh.path, PLUGIN_FILE, ...helpers].map((file) => file && fingerprint(file));
  const name = shortDigest(parts.join("\n"), 16);
  return bridgePath(home, "trials", `${name}.json`);
}

export function readVerdict(subject: Subject): Verdict | undefined {
  try {
    const record: unknown = JSON.parse(readText(fileOf(subject)));
    if (!trialRecordFormat.isValid(record)) return undefined;
    return Date.now() < (record.verdict.retryAt ?? Infinity) ? record.verdict : undefined;
  } catch {
    return undefined;
  }
}

export function saveVerdict(subject: Subject, verdict: Verdict): Verdict {
  const file = fileOf(subject);
  const folder = makePrivateFolderSync(dirname(file));
  writeFileAtomic.sync(file, JSON.stringify({ version: trialRecordFormat.version, verdict }), {
    mode: 0o600,
    fsync: false,
  });
  const age = (path: string) => -(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const all = readdirSync(folder).map((name) => join(folder, name));
  for (const old of all.sort((a, b) => age(a) - age(b)).slice(MOST_KEPT)) {
    rmSync(old, { force: true });
  }
  return verdict;
}
