# yaml-language-server: $schema=../meta/command.schema.json
name: discard
summary: Drop an isolated task, or undo one that was not isolated.
description: On a conflict it changes nothing, names the files and exits with 1.
arguments:
  - { name: session, required: true, summary: The id that `run` printed. }
settings: [dsh, share, profile]
