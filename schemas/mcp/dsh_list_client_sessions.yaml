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
    client_id: { type: string }
    sessions:
      type: array
      items:
        include: [Liveness]
        properties:
          title: { type: string, nullable: true }
          workspace: { type: string }
          archived: { type: boolean }
          queued: { type: integer }
          last_turn: { $ref: TurnSummary, nullable: true }
    total: { type: integer }
errors: [client_identity_required]
examples:
  - given: question
    arguments: { only_running: true }
    result: { sessions: [{ session_id: $session, running: true, queued: 0 }], total: 1 }
