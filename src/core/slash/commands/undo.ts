import { checkpointsOf } from "../../changes/changes.ts";
import { describeOutcome, literal } from "../../changes/replies.ts";
import { review } from "../../changes/review.ts";
import { allPrompts, promptWords } from "../../changes/rewind.ts";
import { undo } from "../../changes/undo.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = async (input, { session, client, signal }) => {
  const checkpoints = await checkpointsOf(session);
  await session.sync();
  await checkpoints.recorder.look();
  const standing = new Set(session.ledger.changes.standingTurns);
  const prompt = allPrompts(session).find(({ turns }) => turns.some((turn) => standing.has(turn)));
  const { gaps } = await review(checkpoints, prompt ? prompt.turns : undefined);
  if (!prompt) return { reply: ["There are no changes to undo.", ...gaps].join("\n\n") };

  const outcome = await undo(checkpoints, prompt.turns, {
    client,
    signal,
    includesUncertain: input === "all",
  });
  const words = literal((await promptWords(session))(prompt));
  const reply =
    outcome.files.length > 0
      ? describeOutcome(
          session,
          outcome,
          `Took back the changes of ${words}:`,
          "`/redo` restores them.",
        )
      : describeOutcome(session, outcome, `Nothing of ${words} was left to take back.`, "");
  return { reply: [reply, ...gaps].join("\n\n") };
};
