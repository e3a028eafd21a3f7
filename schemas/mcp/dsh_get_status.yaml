# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_get_status
title: Get a session's status
description: >-
  See in one line what a session is doing now: its current tool, its queue and how its last turn
  ended. It is cheap. To wait for a change, use dsh_wait.
effect: reads
input:
  properties:
    session_id: { $ref: SessionId }
output: { include: [SessionStatus] }
errors: [session_not_found]
examples:
  - given: turn
    arguments: { session_id: $session }
    result: { status: idle, running: false, queue: { total: 0 }, last_turn: { turn: 1, ok: true } }
