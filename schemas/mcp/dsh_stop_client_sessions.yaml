# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_stop_client_sessions
title: Stop my sessions
description: Cancel the running turns and drop the queued messages of all the sessions in dsh_list_client_sessions. They can still be continued. What a person began in an editor goes on.
effect: ends
input: { properties: {} }
output:
  properties:
    client_id: { type: string }
    count: { type: integer }
    sessions:
      type: array
      items:
        properties:
          session_id: { type: string }
          stopped: { type: boolean }
          cleared: { type: integer, description: Queued messages that were dropped. }
errors: [client_identity_required]
examples:
  - given: question
    arguments: {}
    result: { count: 1, sessions: [{ session_id: $session, stopped: true, cleared: 0 }] }
