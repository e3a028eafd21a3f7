import { BridgeError } from "../../support/errors.ts";
import { oneLine } from "../../support/text.ts";
import { textOf, type Turn } from "../feed/turn.ts";
import type { Session } from "../session/session.ts";
import { chainsOf } from "./merge/merge.ts";

/** A prompt, with the turns that it led to. */
export interface PastPrompt {
  first: Turn;
  turns: number[];
}

/** All of them, rewound or not, the latest first. */
function allPrompts({ ledger }: Session): PastPrompt[] {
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
    if (type === "user/message") texts.set(data.id, oneLine(textOf(data.content), 80));
  }
  return ({ first }) => texts.get(first.messageId) || `Turn ${first.number}`;
}

/** The latest whose changes come to something and were not taken back, with just the turns that made them. */
export function latestWithChanges(session: Session): PastPrompt | undefined {
  const { changes } = session.ledger;
  const standing = new Set(changes.standingTurns);
  for (const { first, turns: all } of allPrompts(session)) {
    const turns = all.filter((turn) => standing.has(turn));
    const chains = turns.length > 0 ? [...chainsOf(changes.changesOf(turns)).values()] : [];
    if (chains.some(({ length }) => length > 0)) return { first, turns };
  }
  return undefined;
}
