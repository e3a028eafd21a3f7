# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_send_message
title: Send a message
description: >-
  Send a message to a dsh session and wait for the reply. If `pending` is true the work goes on: do
  what `next` says, and do not send the message again. A failed turn is a tool error. `denied`
  lists actions that were refused.
essential: Follow up in a session, which remembers its earlier work. The result is as from dsh_run.
effect: runs
input:
  include: [TaskArguments]
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    mode:
      {
        type: string,
        enum: [queue, steer],
        default: queue,
        description: "While a turn runs, `queue` waits for a turn of its own and `steer` joins the running one.",
      }
    reasoning_effort:
      {
        $ref: Effort,
        description: "For this message only, such as low for routine work. It cannot be queued behind a running turn.",
      }
output: { include: [SendResult] }
errors:
  [
    session_not_found,
    session_archived,
    session_locked,
    session_busy,
    permission_denied,
    effort_not_supported,
    auth_required,
    model_failed,
    turn_failed,
    isolation_failed,
    unsupported_content,
  ]
examples:
  - arguments: { session_id: $session, message: Check that the tests pass. }
    result: { accepted: true, pending: false, turn: 1, finish_reason: completed, reply: Done. }
  - arguments: { session_id: $session, message: Check that the tests pass., wait: false }
    result: { accepted: true, pending: true, since: -1 }
