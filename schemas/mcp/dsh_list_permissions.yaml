# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_permissions
title: List permissions
description: List the permission levels that you may give a session, and the ceiling that the operator has set.
effect: reads
input: { properties: {} }
output:
  properties:
    options:
      description: Every level.
      type: array
      items: &option
        optional: [description]
        properties:
          value: { type: string, description: What to give as `permission`. }
          allowed: { type: boolean, description: False if it is above the ceiling. }
          name: { type: string, description: Its name for people. }
          description: { type: string, description: What it lets dsh do. }
          sandbox:
            {
              type: string,
              description: "What may be written: read-only, workspace-write or danger-full-access.",
            }
          approval:
            {
              type: string,
              description: "`ask` if dsh may ask for more than that, and `never` if not.",
            }
    max_permission: { type: string, description: "The ceiling: the most that your work may do." }
    mcp_default: { type: string, description: The default of sessions made here. }
    default_preset: { type: string, description: dsh's own default. }
    default_options: { description: Those that can be chosen., type: array, items: *option }
errors: []
examples:
  - arguments: {}
    result: { mcp_default: workspace-write, max_permission: workspace-write }
