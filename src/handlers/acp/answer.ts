import type { Block } from "../../generated/events.gen.ts";
import type { SessionView } from "./session-view.ts";

/** dsh names an answer only once it is complete, so the ids count answers. A replay counts the same. */
export function sendText(view: SessionView, channel: "text" | "reasoning", text: string): void {
  if (!text) return;
  const isAnswer = channel === "text";
  view.send({
    sessionUpdate: isAnswer ? "agent_message_chunk" : "agent_thought_chunk",
    messageId: `${isAnswer ? "answer" : "thought"}-${view.finishedAnswers + 1}`,
    content: { type: "text", text },
  });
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
  view.finishedAnswers++;
  view.endMessage();
}
