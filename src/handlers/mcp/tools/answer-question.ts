import type { Handler } from "../route.ts";
import { waitCall } from "../views/next.ts";

export const answerQuestion: Handler<"dsh_answer_question"> = (
  { session_id, call_id, answers },
  { caller },
) =>
  caller.act(session_id, (session) => {
    session.checkCeiling(caller);
    session.questions.answer(
      call_id,
      answers.map(({ id, selected = [], custom }) => ({
        id,
        selected: [...new Set(selected)],
        ...(custom?.trim() && { custom }),
      })),
    );
    const next = `Call ${waitCall({ session_ids: [session_id] })}.`;
    return { session_id, next, call_id, accepted: true, delivery: "tool_result" as const };
  });
