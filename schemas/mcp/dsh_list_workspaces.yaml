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
      type: array
      items:
        properties:
          workspace_id: { type: string }
          path: { type: string }
          title: { type: string }
          session_count: { type: integer, description: Without archived ones. }
    total: { type: integer }
    has_more: { type: boolean }
errors: []
examples:
  - arguments: { limit: 1 }
    result: { workspaces: [{ workspace_id: $workspace, path: $cwd, session_count: 1 }] }
