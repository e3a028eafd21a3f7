# yaml-language-server: $schema=../meta/slash-command.schema.json
name: undo
summary: Take back the files that the last prompt changed
description: >-
  Your own later edits are kept. If one is in the same lines, nothing changes and the file is named. Repeat it to go
  further back. With `all` it also takes back changes that may not have been the agent's. The model is told.
input: { hint: "[all]", pattern: all }
examples: [/undo, /undo all]
