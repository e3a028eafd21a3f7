import type { Handler } from "../route.ts";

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
    return { session_id, call_id, accepted: true, delivery: "tool_result" as const };
  });
