# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_set_mode
title: Set the mode
description: Change the mode of a session that has had no message yet. The first turn locks it.
effect: sets
input:
  properties:
    session_id: { $ref: SessionId }
    mode: { type: string, minLength: 1, description: From dsh_list_modes. }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    selected: { type: string, description: The mode from now on. }
    previous: { type: string, description: The mode before. }
    locked:
      { type: boolean, description: "Whether the session has had a turn, and so keeps its mode." }
    note: { type: string, description: When the mode locks. }
errors: [session_not_found, session_archived, session_locked, mode_not_found, mode_locked]
examples:
  - arguments: { session_id: $session, mode: ptc }
    result: { previous: standard, selected: ptc, locked: false }
