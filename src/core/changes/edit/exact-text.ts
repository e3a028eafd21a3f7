import { isUtf8 } from "node:buffer";
import { access, constants, readFile, stat } from "node:fs/promises";
import type { TextChange } from "../../../dsh/agent/file-tools.ts";
import { diffLines, splitLines } from "../../../support/line-diff.ts";
import { BOM, isPlain, plainText, withoutBom } from "../../../support/plain-text.ts";
import { repeatInSlices } from "../../../support/slices.ts";

/** A larger file is still edited, but only dsh checks that it is text. */
const LARGEST_CHECKED = 64 * 1024 * 1024;

/** `text` with the byte order mark of `original`, and with each line ending as it does there. */
export async function inStyleOf(original: string, text: string): Promise<string> {
  if (isPlain(original) && isPlain(text)) return text;
  const oldLines = await splitLines(withoutBom(original));
  const newLines = await splitLines(withoutBom(text));
  const edits = await diffLines(
    await splitLines(plainText(original)),
    await splitLines(plainText(text)),
  );
  const lastEnded = oldLines.findLastIndex((line) => line.endsWith("\n"));
  let [next, shift] = [0, 0];
  await repeatInSlices(newLines.length, (index) => {
    for (; edits[next] && edits[next]!.newEnd <= index; next++) {
      shift = edits[next]!.oldEnd - edits[next]!.newEnd;
    }
    const edit = edits[next];
    if (!edit || index < edit.newStart) return void (newLines[index] = oldLines[index + shift]!);
    // A new line ends like the one that it replaces, or else like the one before.
    const model = oldLines[Math.max(0, Math.min(index + shift, edit.oldEnd - 1, lastEnded))];
    if (model?.endsWith("\r\n")) newLines[index] = newLines[index]!.replace(/\r?\n$/, "\r\n");
  });
  const hasMark = original.startsWith(BOM) || (original === "" && text.startsWith(BOM));
  return (hasMark ? BOM : "") + newLines.join("");
}

/** What a file tool's call makes of plain text. Throws, for the model, if it does not fit. */
export function applyChange(text: string, change: TextChange, path: string): string {
  if ("content" in change) return change.content;
  const [old, now] = [change.oldString, change.newString].map((part) =>
    part.replaceAll("\r\n", "\n"),
  );
  const pieces = old ? text.split(old) : [text];
  if (pieces.length === 1) throw new Error(`old_string was not found in "${path}"`);
  if (pieces.length > 2 && !change.replaceAll) {
    const remedy = "Give more of the text around it, or set replace_all";
    throw new Error(`old_string occurs ${pieces.length - 1} times in "${path}". ${remedy}`);
  }
  return pieces.join(now);
}

/** Why a file tool could not change this file without changing more than its diff shows. */
export async function objectionTo(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  // Root may write anything, so the mode is looked at too.
  if (!(stats.mode & 0o222) || (await access(path, constants.W_OK).catch(() => true))) {
    return `${path} is read-only. Leave it as it is, unless the user wants its permissions changed.`;
  }
  if (stats.nlink > 1) {
    return `${path} has ${stats.nlink} hard links, and a file tool would split it from the others. If all should change, use a command that writes in place.`;
  }
  const bytes =
    stats.size <= LARGEST_CHECKED ? await readFile(path).catch(() => undefined) : undefined;
  if (bytes && !isUtf8(bytes)) {
    return `${path} is not UTF-8 text, and a file tool would damage it. Use a command that keeps its encoding, such as iconv.`;
  }
  return undefined;
}
