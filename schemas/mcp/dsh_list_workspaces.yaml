# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_workspaces
title: List workspaces
description: List the folders that are registered as workspaces, with ids for dsh_create_session.
effect: reads
input:
  required: []
  properties:
    limit:
      {
        type: integer,
        minimum: 1,
        maximum: 200,
        default: 200,
        description: The most workspaces to return.,
      }
    offset: { type: integer, minimum: 0, default: 0, description: How many to skip. }
output:
  properties:
    workspaces:
      description: The registered folders on this page.
      type: array
      items:
        properties:
          workspace_id: { type: string, description: Its id. }
          path: { type: string, description: Its absolute path. }
          title: { type: string, description: Its name for people. }
          session_count: { type: integer, description: "Its sessions, without archived ones." }
    total: { type: integer, description: How many there are on all pages. }
    has_more: { $ref: HasMore }
errors: []
examples:
  - arguments: { limit: 1 }
    result: { workspaces: [{ workspace_id: $workspace, path: $cwd, session_count: 1 }] }
