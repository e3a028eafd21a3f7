# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_run
title: Run a task
description: >-
  Hand a coding task to dsh, an agent that reads, edits and runs code in a folder. Start here: this
  creates a session, sends the task and waits. It returns the reply, the files changed and a
  session_id for follow-ups with dsh_send_message. If `pending` is true the work goes on: do what
  `next` says, and do not run the task again.
essential: >-
  Hand a coding task to dsh, a cheap agent that reads, edits and runs code. If `pending` is true the
  work goes on: do what `next` says.
effect: runs
input:
  include: [SessionArguments]
  required: [message]
  properties:
    message: { $ref: Task }
    timeout_seconds: { $ref: Timeout }
output:
  include: [SendResult, ChangedFiles]
  properties:
    workspace: { $ref: Workspace }
errors:
  [
    workspace_required,
    workspace_not_found,
    permission_denied,
    permission_not_found,
    mode_not_found,
    model_not_found,
    model_ambiguous,
    effort_not_supported,
    auth_required,
    model_failed,
    turn_failed,
  ]
examples:
  - arguments: { workspace: $cwd, message: Check that the tests pass. }
    result: { pending: false, finish_reason: completed, reply: Done., files_changed: [] }
