import type { Block, BridgeDeltaData } from "../../generated/events.gen.ts";
import type { SessionView } from "./session-view.ts";

export function sendText(
  view: SessionView,
  channel: BridgeDeltaData["channel"],
  text: string,
): void {
  const sessionUpdate = channel === "text" ? "agent_message_chunk" : "agent_thought_chunk";
  if (text) view.send({ sessionUpdate, content: { type: "text", text } });
}

/** Sends what `blocks` hold beyond what was streamed. */
export function finishAnswer(view: SessionView, blocks: Block[]): void {
  const { streamed } = view;
  for (const { type, text = "" } of blocks) {
    if (type !== "text" && type !== "reasoning") continue;
    sendText(view, type, text.slice(streamed[type]));
    streamed[type] = Math.max(0, streamed[type] - text.length);
  }
  view.streamed = { text: 0, reasoning: 0 };
  view.endMessage();
}
