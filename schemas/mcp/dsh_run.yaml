# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_run
title: Run a task
description: >-
  Hand a coding task to dsh, an agent that reads, edits and runs code in a folder. Start here: this
  creates a session, sends the task and waits. It returns the reply, the files changed, the last
  commands with their exit codes, and a session_id for follow-ups with dsh_send_message. If `pending`
  is true the work goes on: do what `next` says, and do not run the task again. For several tasks at
  once, give each `isolate: true` and `wait: false`, and collect them with dsh_wait.
essential: >-
  Hand a coding task to dsh, a cheap agent that reads, edits and runs code. Trust `verified` and
  `commands` over `reply`. If `pending` is true the work goes on: do what `next` says. For several
  tasks at once, give each isolate true and wait false, then call dsh_wait.
effect: runs
input:
  include: [TaskArguments, SessionArguments]
  required: []
  properties:
    isolate:
      type: boolean
      default: false
      essential: Work in a copy of the project, until dsh_apply_changes or dsh_discard_changes.
      description: Work in a copy of the project, uncommitted changes included. The project changes only with dsh_apply_changes. dsh_discard_changes drops the copy.
    title:
      {
        type: string,
        pattern: "\\S",
        essential: A short name.,
        description: A short name for the session. By default dsh makes one up.,
      }
output:
  include: [SendResult]
  optional: [title]
  properties:
    title: { type: string, essential: true, description: The title that you gave. }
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
    isolation_failed,
    unsupported_content,
  ]
examples:
  - arguments: { workspace: $cwd, message: Check that the tests pass. }
    result: { pending: false, finish_reason: completed, reply: Done., files_changed: [] }
  - arguments:
      {
        workspace: $cwd,
        message: Fix the parser.,
        isolate: true,
        verify: "exit 3",
        budget: { steps: 20 },
      }
    result:
      {
        ok: false,
        verified: { ok: false, exit_code: 3 },
        isolation: { state: unapplied, project: $cwd },
      }
