import type { Mapping } from "../acp/session-view.ts";

export const showCommandReply: Mapping<"command/done"> = ({ kind, text }, view) => {
  if (text) view.say(kind === "error" ? `The command failed: ${text}` : text);
};
