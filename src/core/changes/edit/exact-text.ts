import { isUtf8 } from "node:buffer";
import { access, constants, readFile, stat } from "node:fs/promises";
import type { TextChange } from "../../../dsh/agent/file-tools.ts";
import { diffLines } from "../../../support/diff/line-diff.ts";
import { BOM, isPlain, plainText, withoutBom } from "../../../support/plain-text.ts";
import { pace } from "../../../support/slices.ts";
import { Lines } from "../../../support/diff/text-lines.ts";

/** A larger file is still edited, but only dsh checks that it is text. */
const LARGEST_CHECKED = 64 * 1024 * 1024;

/** `text` with the byte order mark of `original`, and with each line ending as it does there. */
export async function inStyleOf(original: string, text: string): Promise<string> {
  if (isPlain(original) && isPlain(text)) return text;
  const [oldLines, newLines] = [
    await Lines.of(withoutBom(original)),
    await Lines.of(withoutBom(text)),
  ];
  const edits = await diffLines(
    await Lines.of(plainText(original)),
    await Lines.of(plainText(text)),
  );
  const lastEnded = oldLines.length - (original.endsWith("\n") ? 1 : 2);
  const pieces: string[] = [];
  let next = 0;
  for (const { oldStart, oldEnd, newStart, newEnd } of edits) {
    pieces.push(oldLines.slice(next, oldStart));
    // A new line ends like the one that it replaces, or else like the one before.
    const endsInCrlf = (line: number) => {
      const model = Math.min(oldStart + line - newStart, oldEnd - 1, lastEnded);
      return oldLines.at(Math.max(0, model)).endsWith("\r\n");
    };
    for (let from = newStart, to = from; from < newEnd; from = to) {
      const isCrlf = endsInCrlf(from);
      while (to < Math.min(newEnd, from + 4096) && endsInCrlf(to) === isCrlf) to++;
      const some = newLines.slice(from, to);
      pieces.push(isCrlf ? some.replace(/\r?\n/g, "\r\n") : some);
      await pace();
    }
    next = oldEnd;
  }
  pieces.push(oldLines.slice(next));
  const hasMark = original.startsWith(BOM) || (original === "" && text.startsWith(BOM));
  return (hasMark ? BOM : "") + pieces.join("");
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
