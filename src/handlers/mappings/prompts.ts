// What the user sent, and the replies of slash commands.
import { textOf } from "../../core/feed/turn.ts";
import { shortPath } from "../../support/paths.ts";
import { sendAgentMessage } from "../acp/agent-message.ts";
import { diffContent } from "../acp/cards/diff.ts";
import { verbatim } from "../acp/markdown.ts";
import { blocksOf } from "../acp/content.ts";
import type { Mapping } from "../acp/session-view.ts";

export const noteAttachments: Mapping<"user/message"> = (message, view) => {
  view.attachments = message;
};

export const showPrompt: Mapping<"user/message"> = ({ id, content }, view) => {
  const { parentId } = view.options;
  if (parentId) return sendAgentMessage(view, id, parentId, content);
  const repeatsCommand = view.commandInput === textOf(content);
  const blocks = blocksOf(content, view.attachments);
  view.commandInput = view.attachments = undefined;
  if (repeatsCommand) return;
  for (const block of blocks) {
    view.send({ sessionUpdate: "user_message_chunk", messageId: id, content: block });
  }
  view.endMessage();
};

export const showCommand: Mapping<"command/run"> = ({ name, args = "" }, view) => {
  view.commandInput = args.trim();
  view.send({
    sessionUpdate: "user_message_chunk",
    content: { type: "text", text: `/${name}${args}` },
  });
  view.endMessage();
};

export const showCommandReply: Mapping<"command/done"> = ({ kind, text }, view) => {
  if (text) view.say(kind === "error" ? `The command failed: ${text}` : text);
};

export const showOwnCommand: Mapping<"bridge/reply"> = ({ line, text, isError }, view) => {
  view.send({ sessionUpdate: "user_message_chunk", content: { type: "text", text: line } });
  showCommandReply({ kind: isError ? "error" : "success", text }, view);
};

export const showDiffs: Mapping<"bridge/diffs"> = ({ diffs, wereTakenBack }, view) => {
  for (const { path, before, after } of diffs) {
    const verb = before === null ? "Created" : after === null ? "Deleted" : "Changed";
    view.send({
      sessionUpdate: "tool_call",
      toolCallId: view.newCardId("diff"),
      title: `${wereTakenBack ? "Took back a change to" : verb} ${verbatim(shortPath(view.options.cwd, path))}`,
      kind: "edit",
      status: "completed",
      locations: [{ path }],
      content: [diffContent(path, before, after ?? "")],
    });
  }
};
