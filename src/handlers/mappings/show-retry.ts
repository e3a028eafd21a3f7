import { aside } from "../acp/markdown.ts";
import type { Mapping } from "../acp/session-view.ts";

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
