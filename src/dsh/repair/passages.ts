// Takes part of a conversation out of what the model is sent, in the way that dsh's own compaction
// does: a note replaces it. The log keeps everything, so the thread still shows it.
import { createUserMessage } from "@deepseek-ai/dsh-llm";
import { oneLine } from "../../support/text.ts";
import type { DshContext } from "../api/context.ts";
import type { ModelMessage, ModelSession } from "./types.ts";

/** The least that can be left out: one message, or an answer with the results of its calls. */
export interface Passage {
  seqs: number[];
  messages: ModelMessage[];
  text: string;
}

export interface Conversation {
  /** The system prompt, which always stays. */
  opening: ModelMessage[];
  passages: Passage[];
}

export const NOTE_SOURCE = "set-aside";
const LABEL_LENGTH = 60;

export function conversationOf(session: ModelSession): Conversation {
  const events = session.snapshotEvents();
  const { opening, passages }: Conversation = { opening: [], passages: [] };
  for (const [i, seq] of session.surface.nodes.entries()) {
    const { type } = events[seq]!;
    const messages = [session.deriveEventMessage(events[seq]!) ?? []].flat();
    if (i === 0 && type === "system/message") {
      opening.push(...messages);
      continue;
    }
    // Results, and dsh's updates of the tools or the system prompt, cannot stand alone.
    if (type === "user/message" || type === "assistant/message" || passages.length === 0) {
      passages.push({ seqs: [], messages: [], text: "" });
    }
    const passage = passages.at(-1)!;
    passage.seqs.push(seq);
    passage.messages.push(...messages);
    passage.text += messages.map(textOf).join("");
  }
  return { opening, passages };
}

const textOf = ({ content }: ModelMessage) =>
  content
    .map(
      ({ type, text, name, arguments: input }) => `${text ?? `[${name ?? type}] ${input ?? ""}`}\n`,
    )
    .join("");

/** Names a passage for the user. */
export function describe({ messages: [first], text }: Passage): string {
  const start = oneLine(text.slice(0, 4 * LABEL_LENGTH).toWellFormed(), LABEL_LENGTH);
  if (first?.role === "assistant") return `the model's step that begins "${start}"`;
  const [longest] = (first?.content ?? [])
    .map((block) => block.text ?? "")
    .sort((a, b) => b.length - a.length);
  const attached = /^<context \w+=(".*")>/.exec(longest ?? "")?.[1];
  return attached ? `the attachment ${attached}` : `the message that begins "${start}"`;
}

/** `passages` must follow one another. */
export function replace(
  ctx: DshContext,
  session: ModelSession,
  passages: Passage[],
  note: string,
): void {
  const seqs = passages.flatMap((passage) => passage.seqs);
  const [start, end] = [seqs[0], seqs.at(-1)];
  const meter = ctx.get("tokenMeter");
  // This takes the old messages off dsh's count of the context in use.
  session.append("compaction/prune", {
    shadowedRange: { start, end },
    shadowedSeqs: seqs,
    shadowedTokenCount: passages
      .flatMap(({ messages }) => messages)
      .reduce((sum, message) => sum + (meter?.estimateMessage?.(message) ?? 0), 0),
  });
  const content = [{ type: "text", text: note.toWellFormed() }];
  session.append("user/message", createUserMessage({ content, source: { kind: NOTE_SOURCE } }), {
    surfaceOp: { op: "replace", startSeq: start, endSeq: end },
    sourceEventSeqs: seqs,
  });
}
