// The separate home's key file holds copies of the user's keys, and any that `login` has stored there.
// A list of digests tells the two apart, so that a copy never outlasts its original.
import { createHash } from "node:crypto";
import { existsSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { parse, stringify } from "yaml";
import { separateHome } from "../../dsh/api/home.ts";
import { readIfPresent } from "../../support/files.ts";

export const CREDENTIALS = ".credentials.yaml";

type Section = Record<string, unknown>;
type Keys = Record<"refs" | "records", Section>;

const filesOf = (home: string) => ({
  own: join(home, CREDENTIALS),
  copy: join(separateHome(home), CREDENTIALS),
  digests: join(separateHome(home), "copied-keys.txt"),
});

export function refreshKeyCopy(home: string): void {
  const { own, copy, digests } = filesOf(home);
  if (!existsSync(own)) return dropCopiedKeys(home);
  // A key that `login` has stored here since then is the later one.
  if (changedAt(own) <= changedAt(copy)) return;
  const keys = readKeys(own);
  const all = [keys.refs, keys.records].flatMap(Object.entries).map(digestOf);
  writeFileAtomic.sync(digests, all.join("\n"), { mode: 0o600 });
  writeKeys(copy, keys);
}

/** A key that `login` stored in the separate home is not lost when the user's own dsh takes over. */
export function returnKeys(home: string): void {
  const { own, copy } = filesOf(home);
  if (existsSync(own)) return;
  dropCopiedKeys(home);
  if (existsSync(copy)) renameSync(copy, own);
}

function dropCopiedKeys(home: string): void {
  const { copy, digests } = filesOf(home);
  const copied = readIfPresent(digests)?.split("\n");
  if (!copied) return;
  const kept = (section: Section) =>
    Object.fromEntries(
      Object.entries(section).filter((entry) => !copied.includes(digestOf(entry))),
    );
  const { refs, records } = readKeys(copy);
  writeKeys(copy, { refs: kept(refs), records: kept(records) });
  rmSync(digests);
}

/** dsh 0.1.0 wrote its keys with no version around them. A later version's records may have another shape. */
function readKeys(file: string): Keys {
  const found = Object(parse(readIfPresent(file) ?? "", { logLevel: "silent" }));
  if (found.version === undefined) return { refs: found, records: {} };
  return { refs: Object(found.refs), records: found.version === 1 ? Object(found.records) : {} };
}

function writeKeys(file: string, keys: Keys): void {
  const sections = Object.entries(keys).filter(([, section]) => Object.keys(section).length > 0);
  if (sections.length === 0) return rmSync(file, { force: true });
  writeFileAtomic.sync(file, stringify({ version: 1, ...Object.fromEntries(sections) }), {
    mode: 0o600,
  });
}

const changedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const digestOf = (entry: [string, unknown]) =>
  createHash("sha256").update(JSON.stringify(entry)).digest("hex");
