import type { BridgeCheckpointData } from "../../../generated/events.gen.ts";
import { diffTexts } from "../../../support/diff/hunks.ts";
import { shortPath } from "../../../support/paths.ts";
import { head } from "../../../support/text.ts";
import type { Copies } from "../store/copies.ts";
import { hasSameContent, isLink } from "../store/version.ts";
import { kindOf, type ChangedFile } from "./files.ts";
import { readSides } from "./sides.ts";

const MOST_REMARKS = 20;

export type Excerpts = Required<Pick<BridgeCheckpointData, "excerpts">> & { remark?: string };

export interface ExcerptLimits {
  passages: number;
  characters: number;
}

/** The changed passages that fit, and a line for each file that they do not tell the whole of. */
export async function excerptsOf(
  copies: Copies,
  files: ChangedFile[],
  cwd: string,
  limits: ExcerptLimits,
): Promise<Excerpts> {
  const excerpts: Excerpts["excerpts"] = [];
  let room = limits.characters;
  const isFull = () => room <= 0 || excerpts.length >= limits.passages;

  /** Gives what a reader of the passages would not know. */
  async function addPassages(file: ChangedFile): Promise<string | undefined> {
    const { path, before, after } = file;
    if (hasSameContent(before, after)) return undefined;
    if (isLink(before) || isLink(after)) return "a link";
    if (isFull()) return "not shown";
    const sides = await readSides(copies, file);
    if ("reason" in sides) return `not shown, since ${sides.reason}`;
    if (!sides.isText) return "not UTF-8 text";
    const { oldLines, newLines, hunks } = await diffTexts(
      String(sides.before),
      String(sides.after),
    );
    for (const { oldStart, oldEnd, newStart, newEnd } of hunks) {
      if (isFull()) return "shown in part";
      const most = Math.ceil(limits.characters / 4);
      const oldText = oldLines.slice(oldStart, oldEnd);
      const newText = newLines.slice(newStart, newEnd);
      excerpts.push({
        path,
        ...(before && { oldText: head(oldText, most) }),
        newText: head(newText, most),
      });
      room -= Math.min(oldText.length, most) + Math.min(newText.length, most);
      if (Math.max(oldText.length, newText.length) >= most) return "shown in part";
    }
    return hunks.length === 0 ? "empty" : undefined;
  }

  const remarks: string[] = [];
  for (const [index, file] of files.entries()) {
    if (remarks.length >= MOST_REMARKS) {
      remarks.push(`${files.length - index} more files changed`);
      break;
    }
    const { path, from, before, after, isUncertain } = file;
    const hasNewMode =
      before && after && before.mode !== after.mode && !isLink(before) && !isLink(after);
    const facts = [
      hasNewMode && `mode ${permissionsOf(before.mode)} to ${permissionsOf(after.mode)}`,
      await addPassages(file),
      isUncertain && "perhaps not by the agent",
    ].filter(Boolean);
    if (facts.length === 0 && !from && after) continue;
    const kind = from ? `renamed from ${shortPath(cwd, from)}` : kindOf(file);
    remarks.push(`${shortPath(cwd, path)}: ${[kind, ...facts].join(", ")}`);
  }
  return { excerpts, ...(remarks.length > 0 && { remark: remarks.join("\n") }) };
}

const permissionsOf = (mode: number) => (mode & 0o7777).toString(8);
