# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_watch
title: Watch a session
description: >-
  Follow what any session does, step by step: its messages, tool calls and failures, and those of
  its subagents. This is for showing progress. For the result alone, dsh_wait costs far less.
effect: reads
input:
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    cursor:
      type: string
      maxLength: 100000
      description: The `cursor` of the call before. The call then waits for a new step, or for the work to end. Without it, you get the steps since the latest message at once.
    wait: { type: boolean, default: true, description: False returns at once even with a cursor. }
    timeout_seconds: { $ref: Timeout }
output:
  properties:
    steps:
      description: Oldest first.
      type: array
      items:
        optional: [subagent]
        properties:
          kind:
            type: string
            enum: [user, assistant, call, failure, check, end]
            description: "A message, a tool call, a call or command that failed, the result of `verify`, or a turn that ended early."
          text: { type: string, description: "What happened, cut at 4,000 characters." }
          subagent: { type: string, description: The id of the subagent that did it. }
    cursor: { type: string, description: The `cursor` of the next call. }
    running: { type: boolean, description: Whether work is running or queued. }
    has_more: { type: boolean, description: Whether more steps are ready. }
    session_id: { $ref: ItsSessionId }
errors: [session_not_found]
examples:
  - given: turn
    arguments: { session_id: $session }
    result:
      steps:
        [{ kind: user }, { kind: call, text: Write hello.txt }, { kind: assistant, text: Done. }]
      running: false
