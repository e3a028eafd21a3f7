import { textOf } from "../../core/feed/turn.ts";
import { blockOf } from "../acp/content.ts";
import type { Mapping } from "../acp/session-view.ts";

export const showPrompt: Mapping<"user/message"> = ({ content }, view) => {
  const repeatsCommand = view.commandInput === textOf(content);
  view.commandInput = undefined;
  if (repeatsCommand) return;
  for (const block of content) {
    view.send({ sessionUpdate: "user_message_chunk", content: blockOf(block) });
  }
  view.endMessage();
};
