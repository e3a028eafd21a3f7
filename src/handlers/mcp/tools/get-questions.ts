import type { Handler } from "../route.ts";
import { batches } from "../views/status.ts";

export const getQuestions: Handler<"dsh_get_questions"> = ({ session_id }, { bridge }) =>
  bridge.sessions.visit(session_id, (session) => {
    const open = batches(session);
    return {
      session_id,
      waiting_for_answer: open.length > 0,
      count: open.length,
      pending_questions: open,
      batches: open,
    };
  });
