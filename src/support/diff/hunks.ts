import { diffLines, type LineEdit } from "./line-diff.ts";
import { pace } from "../slices.ts";
import { Lines } from "./text-lines.ts";

const CONTEXT_LINES = 3;

/** Edits that lie close together. The range takes in the unchanged lines around them. */
interface Hunk extends LineEdit {
  edits: LineEdit[];
}

export interface TextDiff {
  oldLines: Lines;
  newLines: Lines;
  hunks: Hunk[];
}

export async function diffTexts(before: string, after: string): Promise<TextDiff> {
  const [oldLines, newLines] = [await Lines.of(before), await Lines.of(after)];
  const hunks: Hunk[] = [];
  for (const edit of await diffLines(oldLines, newLines)) {
    const lead = Math.min(CONTEXT_LINES, edit.oldStart);
    const trail = Math.min(CONTEXT_LINES, oldLines.length - edit.oldEnd);
    let hunk = hunks.at(-1);
    if (!hunk || edit.oldStart - lead > hunk.oldEnd) {
      hunk = { ...edit, oldStart: edit.oldStart - lead, newStart: edit.newStart - lead, edits: [] };
      hunks.push(hunk);
    }
    hunk.edits.push(edit);
    hunk.oldEnd = edit.oldEnd + trail;
    hunk.newEnd = edit.newEnd + trail;
  }
  return { oldLines, newLines, hunks };
}

/** The hunks as a unified diff has them. */
export async function formatHunks({ oldLines, newLines, hunks }: TextDiff): Promise<string> {
  const pieces: string[] = [];
  const add = async (mark: string, lines: Lines, start: number, end: number) => {
    for (let from = start; from < end; from += 4096) {
      const some = lines.slice(from, Math.min(end, from + 4096));
      pieces.push(mark + some.replace(/\n(?!$)/g, `\n${mark}`));
      await pace();
    }
    if (end > start && !lines.at(end - 1).endsWith("\n")) {
      pieces.push("\n\\ No newline at end of file\n");
    }
  };
  for (const { oldStart, oldEnd, newStart, newEnd, edits } of hunks) {
    pieces.push(`@@ -${range(oldStart, oldEnd)} +${range(newStart, newEnd)} @@\n`);
    let next = oldStart;
    for (const edit of edits) {
      await add(" ", oldLines, next, edit.oldStart);
      await add("-", oldLines, edit.oldStart, edit.oldEnd);
      await add("+", newLines, edit.newStart, edit.newEnd);
      next = edit.oldEnd;
    }
    await add(" ", oldLines, next, oldEnd);
  }
  return pieces.join("");
}

const range = (start: number, end: number) => `${end > start ? start + 1 : start},${end - start}`;
