# yaml-language-server: $schema=../meta/command.schema.json
name: setup
summary: Add dsh to an editor or to another agent.
description: It shows the change and asks first, then starts dsh as the client would and offers to store a key.
arguments:
  - name: client
    summary: Without it, every client that is installed.
    choices:
      [zed, paseo, jetbrains, claude-code, claude-desktop, cursor, vscode, codex, opencode, gemini]
flags:
  "yes": { type: boolean, short: "y", summary: Do not ask. }
  print: { type: boolean, summary: Show the change and write nothing. }
  remove: { type: boolean, summary: Take dsh out of the client's settings. }
settings: [dsh]
