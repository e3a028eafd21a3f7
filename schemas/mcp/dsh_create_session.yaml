# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_create_session
title: Create a session
description: >-
  Create an empty dsh session in a folder, to talk to with dsh_send_message. For a single task,
  dsh_run does both in one call.
effect: adds
input:
  include: [SessionArguments]
  required: []
  properties:
    agent_preset: { type: string, minLength: 1, description: Another name for `mode`. }
output: { include: [SessionFacts] }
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
  ]
examples:
  - arguments: { workspace: $cwd, model: deepseek/pro, reasoning_effort: low }
    result:
      workspace: $cwd
      mode: standard
      model: { model: deepseek-v4-pro, reasoning_effort: low }
      permission: { preset: workspace-write, sandbox: workspace-write, approval: ask }
  - arguments: { workspace_id: $workspace, permission: read-only }
    result: { workspace_id: $workspace, permission: { preset: read-only } }
