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
    removed: { type: boolean, description: Always true. A refusal is a tool error. }
    path: { type: string, description: "The folder, which is still on disk." }
    session_count: { type: integer, description: Its sessions that are not archived. }
    workspace_id: { type: string, description: The id that it had. }
errors: [workspace_not_found, workspace_not_empty]
examples:
  - arguments: { workspace_id: $workspace, only_if_empty: false }
    result: { removed: true, path: $cwd, session_count: 1 }
