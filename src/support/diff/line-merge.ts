import { diffLines, type LineEdit } from "./line-diff.ts";
import { repeatInSlices } from "../slices.ts";
import { Lines } from "./text-lines.ts";

type Replacement = LineEdit & { text: string };

/**
 * `base` with the changes of both sides, or undefined if they change the same lines differently.
 * Unlike git, it accepts changes to neighbouring lines.
 */
export async function mergeLines(
  base: string,
  ours: string,
  theirs: string,
): Promise<string | undefined> {
  if (ours === base || ours === theirs) return theirs;
  if (theirs === base) return ours;
  const lines = await Lines.of(base);
  const edits = [...(await replacements(lines, ours)), ...(await replacements(lines, theirs))];
  edits.sort((a, b) => a.oldStart - b.oldStart || a.oldEnd - b.oldEnd);

  const pieces: string[] = [];
  let last: Replacement | undefined;
  for (const edit of edits) {
    const isSamePlace = last?.oldStart === edit.oldStart && last.oldEnd === edit.oldEnd;
    if (isSamePlace && last?.text === edit.text) continue;
    if (isSamePlace || edit.oldStart < (last?.oldEnd ?? 0)) return undefined;
    pieces.push(lines.slice(last?.oldEnd, edit.oldStart), edit.text);
    last = edit;
  }
  pieces.push(lines.slice(last?.oldEnd));
  // One side may end the file without a line end, where the other adds lines.
  const lineEnd = base.includes("\r\n") ? "\r\n" : "\n";
  return pieces
    .filter(Boolean)
    .map((piece, i, all) =>
      piece.endsWith("\n") || i === all.length - 1 ? piece : piece + lineEnd,
    )
    .join("");
}

async function replacements(base: Lines, text: string): Promise<Replacement[]> {
  const lines = await Lines.of(text);
  const edits = await diffLines(base, lines);
  const found: Replacement[] = [];
  await repeatInSlices(edits.length, (index) => {
    const edit = edits[index]!;
    found.push({ ...edit, text: lines.slice(edit.newStart, edit.newEnd) });
  });
  return found;
}
