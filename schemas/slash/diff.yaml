# yaml-language-server: $schema=../meta/slash-command.schema.json
name: diff
summary: Show what the last prompt changed on disk, or the whole session
description: >-
  It covers file tools, commands, jobs and subagents. Prompts that changed nothing, and those that were undone, are
  passed over.
input: { hint: "[session]", pattern: session }
examples: [/diff, /diff session]
