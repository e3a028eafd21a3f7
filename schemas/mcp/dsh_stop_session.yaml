# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_stop_session
title: Stop a session
description: Cancel a session's running turn, its subagents and the background jobs of delegated work. Queued messages still run, and the session can be continued.
essential: Stop a session's work. It can be continued.
effect: ends
input:
  properties:
    session_id: { $ref: SessionId }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    stopped: { type: boolean, essential: true, description: False if nothing was running. }
    jobs_stopped:
      {
        type: integer,
        essential: true,
        usual: 0,
        description: How many background jobs were ended.,
      }
    status:
      { type: string, enum: [cancelling, idle], description: "`cancelling` if a turn was running." }
errors: [session_not_found, session_locked, session_busy]
examples:
  - given: question
    arguments: { session_id: $session }
    result: { stopped: true, status: cancelling }
  - arguments: { session_id: $session }
    result: { stopped: false, status: idle }
