import { checkpointsOf } from "../../changes/changes.ts";
import { describeOutcome, literal } from "../../changes/replies.ts";
import { review } from "../../changes/review.ts";
import { promptAt, promptsOf, promptWords } from "../../changes/prompts.ts";
import { rewind } from "../../changes/rewind.ts";
import type { SlashHandler } from "../handler.ts";
import { countOf } from "../../../support/text.ts";

const MOST_LISTED = 30;

export const run: SlashHandler = async (input, { session, client, signal }) => {
  const checkpoints = await checkpointsOf(session);
  await session.sync();
  const wordsOf = await promptWords(session);
  if (input) {
    const prompt = promptAt(session, Number(input));
    const outcome = await rewind(checkpoints, Number(input), { client, signal });
    const done = `Rewound to before ${literal(wordsOf(prompt))}. The agent no longer sees that prompt or any later one.`;
    const next = outcome.files.length > 0 ? "`/redo` restores the files." : "";
    const taken = outcome.files.length > 0 ? " These files were taken back:" : "";
    return { reply: describeOutcome(session, outcome, done + taken, next) };
  }

  const prompts = promptsOf(session);
  if (prompts.length === 0) return { reply: "There is no prompt to go back to." };
  const standing = new Set(session.ledger.changes.standingTurns);
  const lines: string[] = [];
  for (const prompt of prompts.slice(0, MOST_LISTED)) {
    const { files } = await review(
      checkpoints,
      prompt.turns.filter((turn) => standing.has(turn)),
    );
    const changed = files.length > 0 ? ` (${countOf(files.length, "file")} changed)` : "";
    lines.push(`${lines.length + 1}. ${literal(wordsOf(prompt))}${changed}`);
  }
  const more = prompts.length > MOST_LISTED ? ` There are ${prompts.length} in all.` : "";
  const help = `\`/rewind 1\` takes the files and the conversation back to before prompt 1, the latest. \`/fork 1\` starts a new thread from there.${more}`;
  return { reply: `${lines.join("\n")}\n\n${help}` };
};
