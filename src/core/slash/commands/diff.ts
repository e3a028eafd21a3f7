import { checkpointsOf } from "../../changes/changes.ts";
import { kindOf } from "../../changes/patch/files.ts";
import { readSides } from "../../changes/patch/sides.ts";
import { bullets, literal } from "../../changes/replies.ts";
import { review } from "../../changes/review.ts";
import { latestWithChanges, promptWords } from "../../changes/prompts.ts";
import { hasSameContent } from "../../changes/store/version.ts";
import type { FileDiff, SlashHandler } from "../handler.ts";
import { shortPath } from "../../../support/paths.ts";
import { countOf } from "../../../support/text.ts";

/** An editor has to draw each. */
const MOST_DIFFS = 30;

export const run: SlashHandler = async (input, { session }) => {
  const checkpoints = await checkpointsOf(session);
  await session.sync();
  await checkpoints.recorder.look();
  const prompt = input ? undefined : latestWithChanges(session);
  const { files, gaps, workspace } = await review(checkpoints, prompt?.turns);
  const subject = prompt ? literal((await promptWords(session))(prompt)) : "This session";
  if (files.length === 0) {
    return { reply: [`${subject} has left no file changed.`, ...gaps].join("\n\n") };
  }

  const name = (path: string) => literal(shortPath(workspace, path));
  const diffs: FileDiff[] = [];
  const lines: string[] = [];
  for (const [index, file] of files.entries()) {
    const { path, from, before, after, isUncertain } = file;
    const facts: string[] = [from ? `renamed from ${name(from)}` : kindOf(file)];
    if (before && after && before.mode !== after.mode) facts.push("with another mode");
    if (isUncertain) facts.push("perhaps not by the agent");
    const sides =
      index < MOST_DIFFS &&
      !hasSameContent(before, after) &&
      (await readSides(checkpoints.copies, file));
    if (sides && "reason" in sides) facts.push(`not shown, since ${sides.reason}`);
    else if (sides && !sides.isText) facts.push("not UTF-8 text");
    else if (sides) {
      diffs.push({
        path,
        before: before ? String(sides.before) : null,
        after: after ? String(sides.after) : null,
      });
    }
    lines.push(`${name(path)}: ${facts.join(", ")}`);
  }
  return {
    reply: [`${subject} changed ${countOf(files.length, "file")}:`, bullets(lines), ...gaps].join(
      "\n\n",
    ),
    diffs,
  };
};
