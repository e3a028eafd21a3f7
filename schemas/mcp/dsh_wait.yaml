# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_wait
title: Wait for a session
description: >-
  Wait until a session finishes its work or asks a question. Use this in place of sleeping and
  polling. `event` is turn_end (with the reply; a failed turn is data, not a tool error), question
  (answer with dsh_answer_question), timeout (call again with `cursor` as `since`), or idle or cold
  (nothing is running).
essential: Wait until a session ends its work or asks a question. The result is as from dsh_run.
effect: reads
input:
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    since:
      {
        type: integer,
        minimum: -1,
        description: "The `since` of dsh_send_message, or the last `cursor`. By default, now. -1 is the session's start.",
      }
    request_id:
      {
        $ref: RequestId,
        description: "Wait for this message, and not for a turn ahead of it in the queue.",
      }
    timeout_seconds: { $ref: Timeout }
output:
  include: [WaitResult]
  properties:
    last_turn: { $ref: LastTurn }
errors: [session_not_found, request_not_found]
examples:
  - given: turn
    arguments: { session_id: $session, since: -1 }
    result: { event: turn_end, pending: false, turn: 1, ok: true, reply: Done. }
  - given: question
    arguments: { session_id: $session }
    result: { event: question, pending: true, waiting_for_answer: true }
