# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_remove_workspace
title: Remove a workspace
description: Take a workspace off the list. Its files and sessions stay.
effect: ends
input:
  required: [workspace_id]
  properties:
    workspace_id: { type: string, minLength: 1, description: From dsh_list_workspaces. }
    only_if_empty:
      {
        type: boolean,
        default: true,
        description: Refuse if it has sessions that are not archived.,
      }
output:
  properties:
    workspace_id: { type: string }
    path: { type: string }
    removed: { type: boolean }
    session_count: { type: integer }
errors: [workspace_not_found, workspace_not_empty]
examples:
  - arguments: { workspace_id: $workspace, only_if_empty: false }
    result: { removed: true, path: $cwd, session_count: 1 }
