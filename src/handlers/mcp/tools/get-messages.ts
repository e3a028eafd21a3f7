import { readMessages } from "../../../core/delegation/messages.ts";
import type { Handler } from "../route.ts";
import { messageView } from "../views/session.ts";
import { lastTurn } from "../views/status.ts";

export const getMessages: Handler<"dsh_get_messages"> = (
  { session_id, limit, max_chars: size, before_seq: beforeSeq, text_offset: offset },
  { bridge },
) =>
  bridge.sessions.visit(session_id, async (session) => {
    const { messages, hasMore } = await readMessages(session, { limit, size, beforeSeq, offset });
    return {
      session_id,
      archived: (await bridge.workspaces.archived()).has(session_id),
      messages: messages.map(messageView),
      has_more: hasMore,
      next_before_seq: hasMore ? messages[0]!.seq : null,
      last_turn: lastTurn(session),
    };
  });
