# yaml-language-server: $schema=../meta/command.schema.json
name: mcp
summary: Serve the Model Context Protocol, so that another agent can hand dsh tasks.
flags:
  http:
    type: boolean
    summary: Serve Streamable HTTP on loopback, with a token, in place of stdio.
settings:
  [
    tools,
    max_permission,
    max_steps,
    max_tokens,
    max_seconds,
    max_cost,
    port,
    preset,
    provider,
    model,
    permission_mode,
    allow_roots,
    writable_folders,
    pass_env,
    dsh,
    share,
    profile,
  ]
