# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_stop_client_sessions
title: Stop my sessions
description: Cancel the running turns, end the background jobs and drop the queued messages of all the sessions in dsh_list_client_sessions. They can still be continued. What a person began in an editor goes on.
effect: ends
input: { properties: {} }
output:
  properties:
    sessions:
      description: Those that had something to stop.
      type: array
      items:
        properties:
          session_id: { $ref: ItsSessionId }
          stopped: { type: boolean, description: Whether running work was stopped. }
          cleared: { type: integer, description: Queued messages that were dropped. }
    count: { type: integer, description: How many those are. }
    client_id: { $ref: ClientId }
errors: [client_identity_required]
examples:
  - given: question
    arguments: {}
    result: { count: 1, sessions: [{ session_id: $session, stopped: true, cleared: 0 }] }
