# yaml-language-server: $schema=../meta/slash-command.schema.json
name: init
summary: Write an AGENTS.md that tells the agent about this project
description: >-
  The model reads the project and writes `AGENTS.md`, which dsh loads into every later session. An existing file is
  improved, not replaced.
input: { hint: "[what to stress]" }
examples: [/init, /init cover the release process]
