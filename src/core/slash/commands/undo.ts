import { checkpointsOf } from "../../changes/changes.ts";
import { describeOutcome, literal } from "../../changes/replies.ts";
import { review } from "../../changes/review.ts";
import { latestWithChanges, promptWords } from "../../changes/prompts.ts";
import { undo } from "../../changes/undo.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = async (input, { session, client, signal }) => {
  const checkpoints = await checkpointsOf(session);
  await session.sync();
  await checkpoints.recorder.look();
  const prompt = latestWithChanges(session);
  const { gaps } = await review(checkpoints, prompt?.turns);
  if (!prompt) return { reply: ["There are no changes to undo.", ...gaps].join("\n\n") };

  const outcome = await undo(checkpoints, prompt.turns, {
    client,
    signal,
    includesUncertain: input === "all",
  });
  const words = literal((await promptWords(session))(prompt));
  const [done, next] =
    outcome.files.length > 0
      ? [`Took back the changes of ${words}:`, "`/redo` restores them."]
      : [`No file of ${words} was taken back.`, ""];
  return { reply: [describeOutcome(session, outcome, done, next), ...gaps].join("\n\n") };
};
