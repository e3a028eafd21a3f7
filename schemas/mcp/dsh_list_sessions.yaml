# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_sessions
title: List sessions
description: List dsh's sessions that are not archived, latest first, whoever made them. Any of them can be continued.
effect: reads
input:
  required: []
  properties:
    workspace:
      {
        type: string,
        minLength: 1,
        maxLength: 4096,
        description: Only sessions in the folder with this absolute path.,
      }
    limit:
      {
        type: integer,
        minimum: 1,
        maximum: 200,
        default: 20,
        description: The most sessions to return.,
      }
    include_blank:
      { type: boolean, default: false, description: Also list sessions that have had no message. }
    cursor: { type: string, description: The next_cursor of the page before. }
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
          updated_at: { type: string, description: "When it last changed, in ISO 8601." }
          blank: { $ref: Blank }
    has_more: { $ref: HasMore }
    next_cursor: { $ref: NextCursor }
    count: { type: integer, description: How many are on this page. }
errors: []
examples:
  - given: turn
    arguments: { workspace: $cwd }
    result: { sessions: [{ session_id: $session, status: idle, blank: false }], has_more: false }
  - arguments: { workspace: $cwd, include_blank: true }
    result: { sessions: [{ session_id: $session, blank: true }] }
