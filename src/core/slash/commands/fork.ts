import { checkpointsOf } from "../../changes/changes.ts";
import { literal } from "../../changes/replies.ts";
import { promptAt, promptWords } from "../../changes/prompts.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = async (input, { session, client }) => {
  const { sessions } = await checkpointsOf(session);
  await session.sync();
  const prompt = promptAt(session, Number(input || 1));
  if (input && prompt.first.index === 0) {
    return { reply: "Nothing came before that prompt. Start a new thread." };
  }
  const fork = await sessions.fork(
    session.id,
    client,
    session.cwd,
    input ? prompt.first.startSeq : undefined,
  );
  const title = await fork
    .rename(`Fork: ${session.ledger.title ?? "untitled"}`)
    .finally(() => sessions.leave(fork, client));
  const extent = input ? `up to before ${literal((await promptWords(session))(prompt))}` : "so far";
  return {
    reply: `${literal(title)} has the conversation ${extent}. Open it from your history; its id is ${literal(fork.id)}. No file was changed.`,
  };
};
