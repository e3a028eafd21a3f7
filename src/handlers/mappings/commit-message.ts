import { finishAnswer } from "../acp/answer.ts";
import type { Mapping } from "../acp/session-view.ts";

export const commitMessage: Mapping<"assistant/message"> = ({ message }, view) => {
  finishAnswer(view, message.content);
  view.showsFailedAnswer = false;
};
