# yaml-language-server: $schema=../meta/command.schema.json
name: status
summary: Show the running hosts, their clients and their turns.
flags:
  json: { type: boolean, summary: Print JSON. }
