import { sendText } from "../acp/answer.ts";
import type { Mapping } from "../acp/session-view.ts";

export const streamDelta: Mapping<"bridge/delta"> = ({ channel, text }, view) => {
  view.streamed[channel] += text.length;
  sendText(view, channel, text);
};
