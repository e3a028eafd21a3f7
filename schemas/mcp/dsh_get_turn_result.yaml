# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_get_turn_result
title: Get a turn's result
description: >-
  Get the reply, ending, error and token use of a session's latest turn or an earlier one, without
  waiting. It works after a call has timed out, and a failed turn is data, not a tool error.
effect: reads
input:
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    turn: { $ref: TurnNumber }
    request_id:
      {
        $ref: RequestId,
        description: "In place of `turn`: all the turns that this message led to.",
      }
output:
  include: [Liveness, TurnResult]
  properties:
    last_seq: { $ref: LastSeq }
errors: [session_not_found, turn_not_found, request_not_found]
examples:
  - given: turn
    arguments: { session_id: $session, turn: 1 }
    result: { turn: 1, open: false, ok: true, outcome: success, tool_calls: 1, reply: Done. }
  - arguments: { session_id: $session }
    result: { turn: null, ok: null, outcome: none }
