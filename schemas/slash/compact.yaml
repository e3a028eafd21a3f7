# yaml-language-server: $schema=../meta/slash-command.schema.json
name: compact
summary: Replace the older messages with a summary, to free context
description: The thread still shows everything. Only the model gets the summary in their place.
input: { hint: "[what to keep]" }
extendsDsh: true
examples: [/compact, /compact keep the list of failing tests]
