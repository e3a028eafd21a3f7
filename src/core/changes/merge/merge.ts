import type { FileChange, FileVersion } from "../../../generated/events.gen.ts";
import { mergeLines } from "../../../support/diff/line-merge.ts";
import type { Copies } from "../store/copies.ts";
import { hasSameContent, isFile, isSameVersion, typeOf } from "../store/version.ts";

const CHANGED_SINCE = "it was changed in the same place since";
export const NO_COPY = "no copy of it is kept";

export type Merged = { version: FileVersion | undefined } | { reason: string };

export const reversed = (changes: FileChange[]): FileChange[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before })).reverse();

/** Each path's changes in order, with those joined that follow straight on from each other. */
export function chainsOf(changes: FileChange[]): Map<string, FileChange[]> {
  const chains = new Map<string, FileChange[]>();
  for (const change of changes) {
    const chain = chains.get(change.path) ?? [];
    chains.set(change.path, chain);
    const last = chain.at(-1);
    if (!last || !isSameVersion(last.after, change.before)) {
      chain.push(change);
      continue;
    }
    chain.pop();
    if (isSameVersion(last.before, change.after)) continue;
    const isUncertain = last.isUncertain || change.isUncertain;
    chain.push({ ...change, before: last.before, isUncertain });
  }
  return chains;
}

/** What `current` becomes with `change`, even if it is not what the change started from. */
export async function mergeChange(
  copies: Copies,
  current: FileVersion | undefined,
  { before, after }: FileChange,
): Promise<Merged> {
  const keepsMode = current && before?.mode === after?.mode && typeOf(current) === typeOf(after);
  const withMode = (version: FileVersion | undefined): Merged => ({
    version: version && { ...version, mode: keepsMode ? current.mode : (after ?? version).mode },
  });
  if (hasSameContent(current, after)) return withMode(current);
  if (hasSameContent(current, before)) return withMode(after);
  if (hasSameContent(before, after)) {
    return typeOf(current) === typeOf(after) ? withMode(current) : { version: current };
  }

  const sides = [before, current, after];
  if (!sides.every(isFile)) return { reason: current ? CHANGED_SINCE : "it was deleted since" };
  const contents = await Promise.all(sides.map((side) => copies.read(side!.hash)));
  if (contents.includes(undefined)) return { reason: NO_COPY };
  if (contents.some((bytes) => bytes!.includes(0))) return { reason: CHANGED_SINCE };
  // Latin-1 gives each byte one character, so text in any encoding comes through whole.
  const [base, ours, theirs] = contents.map((bytes) => bytes!.toString("latin1"));
  const text = await mergeLines(base!, ours!, theirs!);
  if (text === undefined) return { reason: CHANGED_SINCE };
  return withMode({ ...after!, hash: await copies.keep(Buffer.from(text, "latin1")) });
}
