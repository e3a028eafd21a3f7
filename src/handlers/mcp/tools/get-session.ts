import { readMessages } from "../../../core/delegation/messages.ts";
import type { Handler } from "../route.ts";
import { messageView, sessionFacts } from "../views/session.ts";
import { batches, sessionStatus } from "../views/status.ts";

export const getSession: Handler<"dsh_get_session"> = (
  { session_id, include_messages, message_limit: limit },
  { bridge, caller },
) =>
  bridge.sessions.visit(session_id, async (session) => ({
    ...(await sessionFacts(caller, session)),
    ...(await sessionStatus(caller, session)),
    title: session.ledger.title ?? null,
    blank: session.ledger.turns.length === 0,
    pending_questions: batches(session),
    messages: include_messages
      ? (await readMessages(session, { limit })).messages.map(messageView)
      : undefined,
  }));
