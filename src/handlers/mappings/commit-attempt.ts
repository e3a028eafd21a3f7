import { finishAnswer } from "../acp/answer.ts";
import type { Mapping } from "../acp/session-view.ts";

export const commitAttempt: Mapping<"assistant/attempt"> = ({ stream }, view) => {
  const blocks = stream.map(({ type, texts = [] }) => ({
    type: type.replace(/-chunks$/, ""),
    text: texts.join(""),
  }));
  finishAnswer(view, blocks);
  view.showsFailedAnswer = blocks.some(({ type, text }) => type === "text" && text !== "");
};
