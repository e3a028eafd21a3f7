# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_client_sessions
title: List my sessions
description: List the sessions that you created or were the last to act on, latest first, and whether each is running.
effect: reads
input:
  required: []
  properties:
    only_running:
      { type: boolean, default: false, description: Only those with work running or queued. }
    include_archived: { type: boolean, default: false, description: Also list archived ones. }
    limit:
      {
        type: integer,
        minimum: 1,
        maximum: 200,
        default: 20,
        description: The most sessions to return.,
      }
output:
  properties:
    sessions:
      description: Latest first.
      type: array
      items:
        include: [Liveness]
        properties:
          title: { $ref: Title }
          workspace: { $ref: Workspace }
          last_turn: { $ref: LastTurn }
          queued: { type: integer, description: How many messages dsh has not begun on. }
          archived: { $ref: Archived }
    total: { type: integer, description: "How many match, also beyond `limit`." }
    client_id: { $ref: ClientId }
errors: [client_identity_required]
examples:
  - given: question
    arguments: { only_running: true }
    result: { sessions: [{ session_id: $session, running: true, queued: 0 }], total: 1 }
