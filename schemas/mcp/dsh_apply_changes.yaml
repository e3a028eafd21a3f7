# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_apply_changes
title: Apply an isolated task
description: >-
  Merge what an isolated task changed into its project, and remove its copy. Other changes to the
  project are kept, also in the same files. On a conflict nothing changes, and `conflicts` names the files.
essential: Merge an isolated task's changes into the project. On `conflicts`, nothing changes.
effect: ends
input:
  properties:
    session_id: { $ref: SessionId }
output:
  optional: [next]
  properties:
    applied:
      {
        type: boolean,
        essential: true,
        description: "False if there are conflicts, and so nothing changed.",
      }
    files: { $ref: TouchedFiles }
    conflicts: { $ref: Conflicts }
    next: { type: string, essential: true, description: What to do about the conflicts. }
    files_total: { type: integer, description: How many files were written or removed in all. }
    project: { type: string, description: The folder that the task was given. }
    session_id: { $ref: ItsSessionId, essential: false }
errors:
  [
    session_not_found,
    session_archived,
    session_locked,
    session_busy,
    not_isolated,
    permission_denied,
  ]
examples:
  - given: isolated
    arguments: { session_id: $session }
    result: { applied: true, files: [hello.txt], conflicts: [], project: $cwd }
