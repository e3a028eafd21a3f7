// dsh shortens a conversation by having the model summarise it. That cannot work once it no longer
// fits the model's window: after one huge message, or a switch to a smaller model.
import { logFailure } from "../../support/log.ts";
import type { DshContext } from "../api/context.ts";
import { conversationOf, describe, replace, type Passage } from "./passages.ts";
import type { ModelSession, Notice } from "./types.ts";

/** How much of each end the model still gets. */
const KEPT_CHARACTERS = 2000;
/** Anything shorter would hardly shrink. */
const LEAST_CHARACTERS = 4 * KEPT_CHARACTERS;

const lengthOf = (passages: Passage[]) => passages.reduce((sum, { text }) => sum + text.length, 0);

/** Shortens the one passage that makes up much of the conversation, if there is one. */
export async function shortenLargest(
  ctx: DshContext,
  session: ModelSession,
): Promise<Notice | undefined> {
  const { passages } = conversationOf(session);
  const [largest] = passages.toSorted((a, b) => b.text.length - a.text.length);
  const least = Math.max(LEAST_CHARACTERS, lengthOf(passages) / 3);
  if (!largest || largest.text.length < least) return undefined;
  const rest = await shorten(ctx, session, [largest]);
  const size = largest.text.length.toLocaleString("en");
  return {
    title: "Set aside: too long for the model",
    description: `The model now gets only the start and the end of ${describe(largest)} (${size} characters). ${rest}`,
  };
}

/** The last resort. The latest prompt stays, and so do the steps after it while there is anything older. */
export async function shortenOlderHalf(
  ctx: DshContext,
  session: ModelSession,
): Promise<Notice | undefined> {
  const { passages } = conversationOf(session);
  const prompt = passages.findLastIndex(({ messages }) => messages[0]?.source?.kind === "user");
  const [earlier, later] = [passages.slice(0, Math.max(0, prompt)), passages.slice(prompt + 1)];
  const candidates = lengthOf(earlier) >= LEAST_CHARACTERS ? earlier : later;
  const wanted = Math.max(LEAST_CHARACTERS, lengthOf(passages) / 2);
  const older: Passage[] = [];
  let length = 0;
  for (const passage of candidates) {
    if (length >= wanted) break;
    older.push(passage);
    length += passage.text.length;
  }
  if (length < LEAST_CHARACTERS) return undefined;
  const rest = await shorten(ctx, session, older);
  return {
    title: "Set aside: too long for the model",
    description: `The conversation no longer fits the model's window, so the model does not get ${older.length} of its older messages. ${rest}`,
  };
}

/** Gives a sentence that tells the user where the rest is. */
async function shorten(
  ctx: DshContext,
  session: ModelSession,
  passages: Passage[],
): Promise<string> {
  const text = passages.map((passage) => passage.text).join("\n");
  const saved = await ctx
    .get("spillStore")
    ?.saveText?.({
      owner: { sessionId: session.id },
      source: { kind: "tool", toolName: "set-aside", callId: String(session.seq), label: "text" },
      suggestedName: "set-aside.txt",
      content: text,
    })
    .catch(logFailure("saving text that was set aside"));
  const where = saved
    ? ` All of it is in ${saved.locator}, which you can search or read in parts.`
    : "";
  const note = [
    text.slice(0, KEPT_CHARACTERS),
    `[This part of the conversation is too long for your context window, so its middle is left out.${where}]`,
    text.slice(-KEPT_CHARACTERS),
  ];
  replace(ctx, session, passages, note.join("\n\n"));
  return saved ? `It can read the rest in ${saved.locator}.` : "The thread still has all of it.";
}
