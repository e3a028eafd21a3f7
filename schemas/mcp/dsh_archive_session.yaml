# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_archive_session
title: Archive a session
description: Stop a session's work and hide it from the list. Nothing is deleted, and it can still be read, or restored.
effect: ends
input:
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    remove_workspace:
      {
        type: boolean,
        default: false,
        description: "Also unregister its workspace, if no other session is left there.",
      }
    restore: { type: boolean, default: false, description: Bring an archived session back instead. }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    archived: { $ref: Archived }
    workspace_removed: { type: boolean, description: Whether its workspace was taken off the list. }
    workspace_remaining_sessions:
      { type: integer, description: The sessions in that workspace that are not archived. }
    workspace_id:
      { type: string, nullable: true, description: "Its workspace, if the folder is registered." }
errors: [session_not_found, session_archived, session_locked, session_busy]
examples:
  - given: turn
    arguments: { session_id: $session, remove_workspace: true }
    result: { archived: true, workspace_removed: true, workspace_remaining_sessions: 0 }
