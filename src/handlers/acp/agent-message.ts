import { textOf } from "../../core/feed/turn.ts";
import type { Block } from "../../generated/events.gen.ts";
import type { SessionView } from "./session-view.ts";
import { childrenIn } from "./cards/subagent.ts";

/** The blocks that dsh puts around one agent's words, for the model that receives them. */
const ENVELOPE = /^Agent \S+ sent a message: $|^Its closing message:$|^Your parent agent id is /;

/** Shows a message from another agent in the thread of the agent that got it. */
export function sendAgentMessage(
  view: SessionView,
  messageId: string,
  sender: string,
  content: Block[],
): void {
  const { sessionId, parentId } = view.options;
  const text = textOf(content.filter((block) => !ENVELOPE.test(block.text ?? "")));
  view.send({
    sessionUpdate: "session_message",
    messageId,
    // ACP forbids naming a session that the client has not been told of.
    senderSessionId: sender === parentId || childrenIn(view).has(sender) ? sender : undefined,
    recipientSessionId: sessionId,
    content: [{ type: "text", text }],
  });
}
