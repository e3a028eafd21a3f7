import type { Mapping } from "../acp/session-view.ts";

export const showCommand: Mapping<"command/run"> = ({ name, args = "" }, view) => {
  view.commandInput = args.trim();
  view.send({
    sessionUpdate: "user_message_chunk",
    content: { type: "text", text: `/${name}${args}` },
  });
  view.endMessage();
};
