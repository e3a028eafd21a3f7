import type { ToolCallContent } from "../../../generated/acp/types.gen.ts";
import { clip } from "../../../support/text.ts";
import { changedLines } from "../../../support/diff/unified-diff.ts";
import { textContent } from "../markdown.ts";

/** Up to this size a diff holds the whole file. A larger one would make the client slow, so it holds the changed lines. */
const LARGEST_WHOLE_SIDE = 256 * 1024;

export function diffContent(path: string, before: string | null, after: string): ToolCallContent {
  const isSmall = Math.max(before?.length ?? 0, after.length) <= LARGEST_WHOLE_SIDE;
  const [oldText, newText] =
    before === null || isSmall ? [before, after] : changedLines(before, after);
  return { type: "diff", path, oldText: oldText && bounded(oldText), newText: bounded(newText) };
}

const bounded = (text: string): string =>
  text.length <= LARGEST_WHOLE_SIDE
    ? text
    : `${clip(text, LARGEST_WHOLE_SIDE)}\n[${text.length - LARGEST_WHOLE_SIDE} more characters not shown]\n`;

interface Hunk {
  path: string;
  oldText: string | null;
  newText: string;
}

const isHunk = (value: unknown): value is Hunk => {
  const { path, oldText, newText } = Object(value) as Record<string, unknown>;
  return (
    typeof path === "string" &&
    typeof newText === "string" &&
    (oldText === null || typeof oldText === "string")
  );
};

const MOST_HUNKS = 50;

/** The hunks that dsh logs for an edit. A new file has none. */
export function loggedDiffs(meta: unknown, locate: (path: string) => string): ToolCallContent[] {
  const { diffs } = Object(meta) as { diffs?: unknown };
  const hunks = Array.isArray(diffs) ? diffs.filter(isHunk) : [];
  const shown = hunks
    .slice(0, MOST_HUNKS)
    .map(({ path, oldText, newText }) => diffContent(locate(path), oldText ?? "", newText));
  return hunks.length > MOST_HUNKS
    ? [...shown, textContent(`${hunks.length - MOST_HUNKS} more changes not shown.`)]
    : shown;
}
