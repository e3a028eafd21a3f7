// The model's answer, as it streams and once it is logged.
import { finishAnswer, sendText } from "../acp/answer.ts";
import { Draft } from "../acp/cards/draft.ts";
import { aside } from "../acp/markdown.ts";
import type { Mapping, SessionView } from "../acp/session-view.ts";

export const streamDelta: Mapping<"bridge/delta"> = ({ channel, text, call }, view) => {
  if (channel === "call") return call && Draft.extend(view, call, text);
  if (channel === "summary") return streamSummary(view, text);
  view.streamed[channel] += text.length;
  sendText(view, channel, text);
};

function streamSummary(view: SessionView, text: string): void {
  const { compactionId } = view;
  if (!compactionId) return;
  view.send({
    sessionUpdate: "compaction_summary_chunk",
    compactionId,
    content: { type: "text", text },
  });
}

export const commitMessage: Mapping<"assistant/message"> = ({ message }, view) => {
  finishAnswer(view, message.content);
  view.showsFailedAnswer = false;
};

export const commitAttempt: Mapping<"assistant/attempt"> = ({ stream }, view) => {
  const blocks = stream.map(({ type, texts = [] }) => ({
    type: type.replace(/-chunks$/, ""),
    text: texts.join(""),
  }));
  finishAnswer(view, blocks);
  Draft.abandonAll(view);
  view.showsFailedAnswer = blocks.some(({ type, text }) => type === "text" && text !== "");
};

export const showRetry: Mapping<"llm/retry"> = ({ retry, maxRetries, failure }, view) => {
  const title = `Retrying (${retry}${maxRetries ? ` of ${maxRetries}` : ""})`;
  // ACP cannot take text back, and a notice may go unseen.
  if (view.showsFailedAnswer) {
    view.say(aside(`${title}, so the answer starts again`, failure.message));
  } else {
    view.send({
      sessionUpdate: "notice",
      severity: "warning",
      title,
      description: failure.message,
    });
  }
};
