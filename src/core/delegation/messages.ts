import type { SessionEvent } from "../../generated/events.gen.ts";
import { head } from "../../support/text.ts";
import type { Session } from "../session/session.ts";
import { LONGEST_REPLY, textOf } from "../feed/turn.ts";

export interface Spoken {
  role: "user" | "assistant";
  seq: number;
  time: number;
  text: string;
  id?: string;
  /** Where the rest starts, if `text` is cut. */
  nextOffset?: number;
}

interface PageOptions {
  limit: number;
  /** The most characters. */
  size?: number;
  beforeSeq?: number;
  /** Into the text of the page's latest message. */
  offset?: number;
}

/** The latest messages that fit a page, oldest first. Only one that fills a page alone is cut. */
export async function readMessages(
  session: Session,
  { limit, size = LONGEST_REPLY, beforeSeq = Infinity, offset = 0 }: PageOptions,
): Promise<{ messages: Spoken[]; hasMore: boolean }> {
  const messages: Spoken[] = [];
  let room = size;
  for (const event of (await session.history()).toReversed()) {
    const message = event.seq! < beforeSeq ? spokenOf(event) : undefined;
    if (!message) continue;
    if (messages.length === 0) {
      const rest = message.text.slice(offset);
      message.text = head(rest, room);
      if (message.text.length < rest.length) message.nextOffset = offset + message.text.length;
    } else if (messages.length === limit || message.text.length > room) {
      return { messages, hasMore: true };
    }
    messages.unshift(message);
    room -= message.text.length;
  }
  return { messages, hasMore: false };
}

/** Leaves out the context that dsh adds, and steps that only call tools. */
function spokenOf({ type, data, seq = -1, time = 0 }: SessionEvent): Spoken | undefined {
  if (type === "user/message" && data.source.kind === "user") {
    return { role: "user", seq, time, text: textOf(data.content), id: data.id };
  }
  const text = type === "assistant/message" ? textOf(data.message.content) : "";
  return text.trim() ? { role: "assistant", seq, time, text } : undefined;
}
