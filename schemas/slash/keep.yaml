# yaml-language-server: $schema=../meta/slash-command.schema.json
name: keep
summary: Put back the protected files that the sandbox last took back
description: >-
  When a git hook or an editor's settings change while a command runs, the bridge takes the change back and shows it.
  Use this if you made the change yourself, or want it.
skipsQueue: true
examples: [/keep]
