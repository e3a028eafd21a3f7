# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_wait
title: Wait for a session
description: >-
  Wait until a session finishes its work or needs someone, or until the first of several does. Use
  this in place of sleeping and polling. `event` is turn_end (with the whole outcome; a failed turn is
  data, not a tool error), question (answer with dsh_answer_question), timeout (do what `next` says),
  or idle or cold (nothing new has ended, and nothing is running).
essential: Wait for the first of these tasks to end or ask a question, and get its result. Call again for the `remaining` ones.
effect: reads
input:
  required: []
  properties:
    session_id: { $ref: SessionId, essential: false }
    session_ids:
      type: array
      minItems: 1
      maxItems: 100
      items: { type: string, minLength: 1 }
      essential: By default, all whose result you have yet to get.
      description: In place of session_id. Gives the first of them that has ended or needs someone. Without either, all the sessions whose result you have yet to get.
    include_jobs: { $ref: IncludeJobs }
    reply_offset:
      {
        type: integer,
        minimum: 0,
        default: 0,
        essential: Where a cut reply goes on.,
        description: "Where the reply starts, from next_reply_offset.",
      }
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
  optional: [title, remaining]
  properties:
    title:
      {
        type: string,
        essential: true,
        description: "The session's title, when you wait for several.",
      }
    remaining:
      {
        type: integer,
        essential: true,
        description: "When you wait for several: how many of them still have a result to come.",
      }
    last_turn:
      { $ref: LastTurn, description: The latest turn that has ended. Null while `pending`. }
errors: [session_not_found, request_not_found, client_identity_required]
examples:
  - given: turn
    arguments: { session_id: $session, since: -1 }
    result: { event: turn_end, pending: false, turn: 1, ok: true, reply: Done. }
  - given: question
    arguments: { session_id: $session }
    result: { event: question, pending: true, waiting_for_answer: true }
  - given: turn
    arguments: { session_ids: [$session] }
    result: { session_id: $session, pending: false, reply: Done., remaining: 0 }
