# yaml-language-server: $schema=../meta/slash-command.schema.json
name: rewind
summary: List the prompts, or take the files and the conversation back to before one
description: >-
  Prompt 1 is the latest. The thread goes on from there. What was rewound stays readable in the thread, but is no
  longer sent to the model.
input: { hint: "[number]", pattern: "\\d+" }
examples: [/rewind, /rewind 1]
