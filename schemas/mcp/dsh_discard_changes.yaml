# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_discard_changes
title: Discard a task
description: >-
  Stop a session's work and drop what it changed. An isolated task's copy is removed. Any other
  session's changes are undone in its folder, where later edits by others are kept. On a conflict
  nothing changes, and `conflicts` names the files.
essential: Stop a task and drop its changes. One that was not isolated is undone.
effect: ends
input:
  properties:
    session_id: { $ref: SessionId }
output:
  properties:
    discarded:
      {
        type: boolean,
        essential: true,
        description: "False if there are conflicts, and so nothing changed.",
      }
    files: { $ref: TouchedFiles, usual: [] }
    conflicts: { $ref: Conflicts }
    left:
      {
        $ref: Conflicts,
        description: "Changes that stay, because they could not be undone safely. The first 50.",
      }
    files_total: { type: integer, description: How many files were restored or removed in all. }
    session_id: { $ref: ItsSessionId, essential: false }
errors:
  [
    session_not_found,
    session_archived,
    session_locked,
    session_busy,
    already_applied,
    permission_denied,
  ]
examples:
  - given: isolated
    arguments: { session_id: $session }
    result: { discarded: true, files: [] }
  - given: turn
    arguments: { session_id: $session }
    result: { discarded: true, files: [hello.txt] }
