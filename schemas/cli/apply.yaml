# yaml-language-server: $schema=../meta/command.schema.json
name: apply
summary: Merge an isolated task into its project.
description: On a conflict it changes nothing, names the files and exits with 1.
arguments:
  - { name: session, required: true, summary: The id that `run` printed. }
settings: [dsh, share, profile]
