# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_modes
title: List modes
description: List the modes (dsh's agent presets), which decide a session's tools and instructions.
effect: reads
input: { properties: {} }
output:
  properties:
    modes:
      description: Every mode that dsh has.
      type: array
      items:
        optional: [description, broken]
        properties:
          id: { type: string, description: What to give as `mode`. }
          name: { type: string, description: Its name for people. }
          description: { type: string, description: What it is for. }
          available: { type: boolean, description: False if dsh cannot load it. }
          broken: { type: string, description: Why dsh cannot. }
          is_default: { type: boolean, description: Whether it is dsh's own default. }
    mcp_default: { type: string, description: The default of sessions made here. }
    default_mode: { type: string, description: dsh's own default. }
    note: { type: string, description: When a mode can be changed. }
errors: []
examples:
  - arguments: {}
    result: { default_mode: standard, mcp_default: standard }
