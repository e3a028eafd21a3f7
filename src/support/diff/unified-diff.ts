// Diffs for callers that cannot wait, which are bounded so that they hold up no other session.
// hunks.ts has the exact ones.
import { isAbsolute } from "node:path";
import { FILE_HEADERS_ONLY, formatPatch, structuredPatch, type StructuredPatchHunk } from "diff";
import { commonPrefixLength, COMPARED_AT_ONCE } from "../text.ts";

const CONTEXT_LINES = 3;
/** Diffing takes about the square of this many changed lines. A count, unlike a clock, gives the same pages each time. */
const MOST_EDITS = 300;
/** For a long file of near-identical lines, where even those edits are slow to find. */
const LIMIT_MS = 20;
const LONG_FILE = 64 * 1024;
/** Merely splitting more than this into lines takes too long. */
const LONGEST_DIFFED = 1024 * 1024;

/** One file's diff as git shows it. `before` is null for a new file. */
export function unifiedDiff(path: string, before: string | null, after: string): string {
  const named = (side: string) => (isAbsolute(path) ? path : `${side}/${path}`);
  const hunks = hunksOf(before ?? "", after) ?? [replacement(before ?? "", after)];
  const oldFileName = before === null ? "/dev/null" : named("a");
  const names = {
    oldFileName,
    newFileName: named("b"),
    oldHeader: undefined,
    newHeader: undefined,
  };
  return formatPatch({ ...names, hunks }, FILE_HEADERS_ONLY);
}

export const isQuickToDiff = (before: string, after: string): boolean =>
  Math.max(before.length, after.length) <= LONGEST_DIFFED && hunksOf(before, after) !== undefined;

function hunksOf(before: string, after: string): StructuredPatchHunk[] | undefined {
  if (hasTooManyNewLines(before, after)) return undefined;
  const timeout = before.length > LONG_FILE ? LIMIT_MS : undefined;
  const options = { context: CONTEXT_LINES, maxEditLength: MOST_EDITS, timeout };
  return structuredPatch("", "", before, after, "", "", options)?.hunks;
}

/** Each is an edit, and this finds them several times sooner than a diff that gives up. */
function hasTooManyNewLines(before: string, after: string): boolean {
  const old = new Set(before.split("\n"));
  let count = 0;
  return after.split("\n").some((line) => !old.has(line) && ++count > MOST_EDITS);
}

/** Both sides without the lines that they share at the start and at the end, but for some context. */
export function changedLines(before: string, after: string): [string, string] {
  let start = commonPrefixLength(before, after);
  let shared = 0;
  const room = Math.min(before.length, after.length) - start;
  const block = (text: string) => text.slice(-shared - COMPARED_AT_ONCE, text.length - shared);
  while (shared + COMPARED_AT_ONCE <= room && block(before) === block(after)) {
    shared += COMPARED_AT_ONCE;
  }
  while (shared < room && before[before.length - 1 - shared] === after[after.length - 1 - shared]) {
    shared++;
  }

  let end = before.length - shared;
  for (let i = 0; i <= CONTEXT_LINES; i++) {
    start = start > 0 ? before.lastIndexOf("\n", start - 1) : -1;
    end = before.indexOf("\n", end) + 1 || before.length;
  }
  return [
    before.slice(start + 1, end),
    after.slice(start + 1, after.length - (before.length - end)),
  ];
}

/** Every line out and every line in: longer than it need be, but quick and correct. */
function replacement(before: string, after: string): StructuredPatchHunk {
  const [removed, added] = [side("-", before), side("+", after)];
  return {
    oldStart: 1,
    oldLines: removed.count,
    newStart: 1,
    newLines: added.count,
    lines: [...removed.lines, ...added.lines],
  };
}

function side(mark: string, text: string): { count: number; lines: string[] } {
  const lines = text.split("\n").map((line) => mark + line);
  if (lines.at(-1) === mark) return { count: lines.length - 1, lines: lines.slice(0, -1) };
  return { count: lines.length, lines: [...lines, "\\ No newline at end of file"] };
}
