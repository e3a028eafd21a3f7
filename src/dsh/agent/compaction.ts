// dsh's /compact takes no input and shows nothing until it ends. This gives it a focus, and streams its summary.
import type { DshContext } from "../api/context.ts";
import type { Member, Members } from "./members.ts";
import { noticeMessage } from "./messages.ts";

/** By session id. */
const focuses = new Map<string, string>();

/** Has the session's summaries stress `focus`, until the function that it returns is called. */
export function focusCompaction(sessionId: string, focus: string): () => void {
  focuses.set(sessionId, focus);
  return () => void focuses.delete(sessionId);
}

export function installCompaction(ctx: DshContext, members: Members): void {
  ctx.on("llm/stream", (request, next) => {
    const { purpose, sessionId = "", messages } = request;
    const member = purpose === "compaction" && members.get(sessionId);
    if (!member) return next();
    const focus = focuses.get(sessionId);
    if (!focus || messages.at(-1)?.source?.kind === "dsh-bridge") return shown(next(), member);
    // A request cannot be changed, so the longer one starts again from the first listener.
    const note = noticeMessage(`In that summary, the user wants you to keep above all: ${focus}`);
    return ctx
      .get("llm")!
      .stream({ ...request, messages: [...messages, { role: "user", ...note }] });
  });
}

async function* shown<Chunk extends { type: string; text?: unknown }>(
  chunks: AsyncIterable<Chunk>,
  member: Member,
) {
  for await (const chunk of chunks) {
    if (chunk.type === "text-delta" && typeof chunk.text === "string") {
      member.emit({ type: "bridge/delta", data: { channel: "summary", text: chunk.text } });
    }
    yield chunk;
  }
}
