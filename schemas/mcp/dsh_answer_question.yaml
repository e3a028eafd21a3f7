# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_answer_question
title: Answer questions
description: >-
  Answer all the questions of one batch, so that the session goes on; then call dsh_wait. Give
  the user's answers, and ask the user if you do not know them. This cannot approve an action or a plan.
essential: Answer one batch of pending_questions, then call dsh_wait. Ask the user if you do not know.
effect: runs
input:
  properties:
    session_id: { $ref: SessionId }
    call_id: { type: string, minLength: 1, essential: true, description: The batch's call_id. }
    answers:
      description: One for each question. Neither a selection nor custom text skips it.
      type: array
      essential: One for each question.
      maxItems: 100
      items:
        required: [id]
        properties:
          id: { type: string, description: The question's id. }
          selected:
            {
              type: array,
              items: { type: string },
              description: "Labels of options: one at most, unless multi_select.",
            }
          custom:
            {
              type: string,
              description: "Free text. It goes with a selection only if multi_select.",
            }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    accepted:
      { type: boolean, essential: true, description: Always true. A refusal is a tool error. }
    next: { type: string, essential: true, description: What to call now. }
    call_id: { type: string, description: The batch that was answered. }
    delivery:
      {
        type: string,
        enum: [tool_result],
        description: dsh gets the answers as the result of its question.,
      }
errors: [session_not_found, session_archived, session_locked, question_not_found, permission_denied]
examples:
  - given: question
    arguments: { session_id: $session, call_id: $call, answers: [{ id: colour, selected: [Blue] }] }
    result: { accepted: true, delivery: tool_result }
