# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_set_permission
title: Set the permission
description: Change what one session may write, from its next tool call on. It cannot go above the operator's ceiling.
effect: sets
input:
  properties:
    session_id: { $ref: SessionId }
    permission:
      {
        type: string,
        minLength: 1,
        description: "From dsh_list_permissions, such as read-only or workspace-write.",
      }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    selected: { $ref: Permission, description: The level from now on. }
    previous: { $ref: Permission, description: The level before. }
    notified:
      {
        type: boolean,
        description: Whether a conversation under way learns of the change at its next step.,
      }
    note: { type: string, description: When the change applies. }
errors:
  [session_not_found, session_archived, session_locked, permission_not_found, permission_denied]
examples:
  - arguments: { session_id: $session, permission: read-only }
    result:
      { previous: { preset: workspace-write }, selected: { preset: read-only, sandbox: read-only } }
