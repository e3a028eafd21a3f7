# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_get_questions
title: Get questions
description: Get the questions that a session is waiting on, with their options. Approvals and plan reviews are not among them.
effect: reads
input:
  properties:
    session_id: { $ref: SessionId }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    pending_questions: { $ref: Batches }
    waiting_for_answer: { type: boolean, description: Whether there are any. }
    count: { type: integer, description: How many batches are open. }
    batches: { $ref: Batches, description: The same as pending_questions. }
errors: [session_not_found]
examples:
  - given: question
    arguments: { session_id: $session }
    result:
      count: 1
      pending_questions:
        - {
            call_id: $call,
            answerable: true,
            questions: [{ id: colour, options: [{ label: Red }, { label: Blue }] }],
          }
