import { prepareRewind } from "../../dsh/agent/rewind.ts";
import { BridgeError } from "../../support/errors.ts";
import { oneLine } from "../../support/text.ts";
import { textOf, type Turn } from "../feed/turn.ts";
import type { Session } from "../session/session.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { listPaths, undoQuietly, type Outcome, type UndoOptions } from "./undo.ts";

/** A prompt, with the turns that it led to. */
export interface PastPrompt {
  first: Turn;
  turns: number[];
}

/** All of them, rewound or not, the latest first. */
export function allPrompts({ ledger }: Session): PastPrompt[] {
  return ledger.turns
    .filter(({ isFollowOn, index }) => !isFollowOn || index === 0)
    .map((first) => ({ first, turns: ledger.withFollowOns(first).map(({ number }) => number) }))
    .reverse();
}

/** Those that the model still sees, the latest first. */
export const promptsOf = (session: Session): PastPrompt[] =>
  allPrompts(session).filter(({ first }) => !session.ledger.changes.rewound.has(first.number));

/** `count` is 1 for the latest. */
export function promptAt(session: Session, count: number): PastPrompt {
  const prompts = promptsOf(session);
  const prompt = prompts[count - 1];
  if (prompt) return prompt;
  const choice =
    prompts.length > 0
      ? `Choose from 1 to ${prompts.length}; /rewind lists them.`
      : "This thread has none yet.";
  throw new BridgeError("invalid_params", `There is no prompt ${count}. ${choice}`);
}

/** Gives a function that tells how a prompt began. */
export async function promptWords(session: Session): Promise<(prompt: PastPrompt) => string> {
  const texts = new Map<string | undefined, string>();
  for (const { type, data } of await session.history()) {
    // Attachments and instructions follow the user's own words.
    if (type === "user/message") texts.set(data.id, oneLine(textOf(data.content.slice(0, 1)), 80));
  }
  return ({ first }) => texts.get(first.messageId) || `Turn ${first.number}`;
}

/** Takes the files and the conversation back to before a prompt. On a conflict neither changes. */
export async function rewind(
  checkpoints: Checkpoints,
  count: number,
  options: UndoOptions,
): Promise<Outcome> {
  const { session } = checkpoints;
  const agent = session.isStored ? await session.openAgent() : undefined;
  const { first } = promptAt(session, count);
  const forget = prepareRewind(agent!.raw, first.startSeq);
  if (!forget) {
    const message = `That prompt has been compacted into a summary, so this thread cannot go back to it. /fork ${count} starts a new thread from there, and /undo takes back the files.`;
    throw new BridgeError("invalid_params", message);
  }
  const rewound = session.ledger.turns.slice(first.index).map(({ number }) => number);
  const outcome = await undoQuietly(checkpoints, rewound, { ...options, rewound });
  if (outcome.conflicts.length > 0) return outcome;
  const left = outcome.left.map(({ path }) => path);
  const except = left.length > 0 ? `, except for ${listPaths(checkpoints, left)}` : "";
  forget(
    `The user rewound the conversation to this point. The changes that you made to files after it were taken back${except}.`,
  );
  await agent!.flush();
  return outcome;
}
