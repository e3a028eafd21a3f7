# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_permissions
title: List permissions
description: List the permission levels that you may give a session, and the ceiling that the operator has set.
effect: reads
input: { properties: {} }
output:
  properties:
    default_preset: { type: string, description: dsh's own default. }
    mcp_default: { type: string, description: The default of sessions made here. }
    max_permission: { type: string }
    options:
      description: Every level.
      type: array
      items: &option
        optional: [description]
        properties:
          value: { type: string }
          name: { type: string }
          description: { type: string }
          sandbox: { type: string }
          approval: { type: string }
          allowed: { type: boolean }
    default_options: { description: Those that can be chosen., type: array, items: *option }
errors: []
examples:
  - arguments: {}
    result: { mcp_default: workspace-write, max_permission: workspace-write }
