# yaml-language-server: $schema=../meta/command.schema.json
name: acp
summary: Serve the Agent Client Protocol on stdio, for an editor.
arguments:
  - name: action
    summary: Sign in instead. An editor appends this to the command that it starts the agent with.
    choices: [login]
settings:
  [
    preset,
    provider,
    model,
    permission_mode,
    writable_folders,
    pass_env,
    editor_buffers,
    dsh,
    share,
    profile,
  ]
