# yaml-language-server: $schema=../meta/slash-command.schema.json
name: review
summary: Review the uncommitted changes, or the changes since a branch
description: >-
  The model looks for faults and reports them, most serious first. It is told to change nothing. Name a branch or a
  commit to review all that has changed since the work left it.
input: { hint: "[branch or commit] [what to look for]" }
examples: [/review, /review main, /review main look at the error handling]
