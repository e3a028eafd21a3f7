// A provider may refuse a request for something in it, such as a phrase or an image, without saying
// what. It then refuses every later one too. Trial requests find the passage, by halving, and
// nothing is set aside unless the provider has accepted the conversation without it.
import type { DshContext } from "../api/context.ts";
import { conversationOf, describe, NOTE_SOURCE, replace, type Passage } from "./passages.ts";
import type { Failure, ModelSession, Notice } from "./types.ts";

/** With more than this, the cause is not in single messages. */
const MOST_SET_ASIDE = 8;
const NOTE = "[A message stood here. It is left out, because requests that held it were refused.]";

class Inconclusive extends Error {}

export async function removeRefused(
  ctx: DshContext,
  session: ModelSession,
  failure: Failure,
  signal: AbortSignal,
): Promise<Notice | undefined> {
  const { opening, passages } = conversationOf(session);
  const turnStart = session.snapshotEvents().findLast(({ type }) => type === "turn/start")!.seq;
  // If the prompt itself is refused, the user must see that. The next prompt then sets it aside.
  const suspects = passages.filter(
    ({ seqs, messages }) =>
      seqs[0]! < turnStart ||
      messages[0]?.role === "assistant" ||
      messages[0]?.source?.kind === NOTE_SOURCE,
  );

  async function isAcceptedWithout(left: Passage[]): Promise<boolean> {
    const leftOut = new Set(left);
    const kept = passages.filter((passage) => !leftOut.has(passage));
    const { config, tools } = session.requestHeader()!;
    const trial = new AbortController();
    const answer = ctx.get("llm")!.stream({
      ...config,
      tools,
      toolHistory: session.toolHistory(),
      messages: [...opening, ...kept.flatMap(({ messages }) => messages)],
      sessionId: session.id,
      signal: AbortSignal.any([signal, trial.signal]),
    });
    // The first chunk tells, so the answer is not waited for or paid for.
    for await (const chunk of answer) {
      trial.abort();
      const code = (chunk.reason as { failure?: Failure } | undefined)?.failure?.code;
      if (code !== undefined && code !== failure.code) break;
      return code === undefined;
    }
    throw new Inconclusive();
  }

  const culprits = await findCulprits(suspects, isAcceptedWithout).catch((error: unknown) => {
    if (error instanceof Inconclusive) return [];
    throw error;
  });
  if (culprits.length === 0) return undefined;
  for (const culprit of culprits) replace(ctx, session, [culprit], NOTE);
  return {
    title: "Set aside: refused by the provider",
    description: `The model no longer gets ${culprits.map(describe).join(", or ")}. The refusal was: ${failure.message}`,
  };
}

/** Gives none if the refusal was a passing one, or would stand whatever is left out. */
async function findCulprits<Item>(
  suspects: Item[],
  isAcceptedWithout: (left: Item[]) => Promise<boolean>,
): Promise<Item[]> {
  if (suspects.length === 0 || !(await isAcceptedWithout(suspects))) return [];
  const culprits: Item[] = [];
  // The suspects before this one are cleared, or among the culprits.
  let first = 0;
  while (!(await isAcceptedWithout(culprits))) {
    if (culprits.length === MOST_SET_ASIDE || first === suspects.length) return [];
    let last = suspects.length - 1;
    while (first < last) {
      const middle = Math.ceil((first + last) / 2);
      if (await isAcceptedWithout([...culprits, ...suspects.slice(middle)])) first = middle;
      else last = middle - 1;
    }
    culprits.push(suspects[first++]!);
  }
  return culprits;
}
