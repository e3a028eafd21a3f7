# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_modes
title: List modes
description: List the modes (dsh's agent presets), which decide a session's tools and instructions.
effect: reads
input: { properties: {} }
output:
  properties:
    default_mode: { type: string, description: dsh's own default. }
    mcp_default: { type: string, description: The default of sessions made here. }
    note: { type: string }
    modes:
      type: array
      items:
        optional: [description, broken]
        properties:
          id: { type: string }
          name: { type: string }
          description: { type: string }
          is_default: { type: boolean }
          available: { type: boolean }
          broken: { type: string }
errors: []
examples:
  - arguments: {}
    result: { default_mode: standard, mcp_default: standard }
