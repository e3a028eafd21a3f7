import { basename } from "node:path";
import type { FileChange } from "../../../generated/events.gen.ts";
import { pace } from "../../../support/slices.ts";
import type { Copies } from "../store/copies.ts";
import { hashOf, isFile, isFolder, isSameVersion, typeOf } from "../store/version.ts";

/** Renames with edits are looked for among so many deleted or created files, up to this size. */
const MOST_COMPARED = 50;
const LARGEST_COMPARED = 256 * 1024;

const EMPTY = hashOf(Buffer.alloc(0));

/** A change as a person thinks of it. With `from`, `before` is what was at that path. */
export interface ChangedFile extends FileChange {
  from?: string;
}

export function kindOf({ from, before, after }: ChangedFile) {
  if (from) return "renamed";
  return !before ? "created" : after ? "modified" : "deleted";
}

/** Net changes without folders, and with renames recognised. `mayPair` says where a rename may reach. */
export async function changedFilesOf(
  copies: Copies,
  net: FileChange[],
  mayPair: (path: string) => boolean,
): Promise<ChangedFile[]> {
  const files = new Set<ChangedFile>();
  const deleted = new Map<string | undefined, ChangedFile[]>();
  const created: ChangedFile[] = [];
  for (const change of net) {
    const [before, after] = [change.before, change.after].map((v) => (isFolder(v) ? undefined : v));
    if (isSameVersion(before, after)) continue;
    const file = { ...change, before, after };
    files.add(file);
    await pace();
    const { hash } = before ?? after!;
    if (!hash || hash === EMPTY || (before && after) || !mayPair(file.path)) continue;
    if (after) created.push(file);
    else (deleted.get(hash) ?? deleted.set(hash, []).get(hash)!).push(file);
  }

  const pair = (source: ChangedFile, target: ChangedFile) => {
    files.delete(source);
    target.from = source.path;
    target.before = source.before;
    target.isUncertain ||= source.isUncertain;
  };
  for (const target of created) {
    const twins = deleted.get(target.after!.hash) ?? [];
    const namesake = twins
      .slice(-MOST_COMPARED)
      .findLast(({ path }) => basename(path) === basename(target.path));
    const source = namesake ?? twins.at(-1);
    if (!source || typeOf(source.before) !== typeOf(target.after)) continue;
    twins.splice(twins.lastIndexOf(source), 1);
    pair(source, target);
    await pace();
  }
  const sources = [...deleted.values()].flat().filter(({ before }) => isFile(before));
  const targets = created.filter(({ from, after }) => !from && isFile(after));
  if (targets.length > 0 && Math.max(sources.length, targets.length) <= MOST_COMPARED) {
    await pairSimilar(copies, sources, targets, pair);
  }
  return [...files];
}

/** Pairs files that share at least half of their lines. */
async function pairSimilar(
  copies: Copies,
  sources: ChangedFile[],
  targets: ChangedFile[],
  pair: (source: ChangedFile, target: ChangedFile) => void,
): Promise<void> {
  const linesOf = async ({ before, after }: ChangedFile) => {
    const bytes = await copies.read((before ?? after)!.hash);
    const isComparable = bytes && bytes.length <= LARGEST_COMPARED && !bytes.includes(0);
    return new Set(isComparable ? bytes.toString("latin1").split("\n").filter(Boolean) : []);
  };
  const unpaired = new Map<ChangedFile, Set<string>>();
  for (const source of sources) unpaired.set(source, await linesOf(source));
  for (const target of targets) {
    if (unpaired.size === 0) return;
    const lines = [...(await linesOf(target))];
    let best: { source?: ChangedFile; share: number } = { share: 0.5 };
    for (const [source, old] of unpaired) {
      const share = lines.filter((line) => old.has(line)).length / Math.max(lines.length, old.size);
      if (share >= best.share) best = { source, share };
      await pace();
    }
    if (!best.source) continue;
    unpaired.delete(best.source);
    pair(best.source, target);
  }
}
