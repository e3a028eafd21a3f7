# yaml-language-server: $schema=../meta/slash-command.schema.json
name: rules
summary: List what you have always allowed, or remove a rule
description: >-
  Lists the rules of this session and those kept for the project, with a number for each. A removed rule no longer
  applies to the next call.
input: { hint: "[remove NUMBER | remove all]", pattern: "^(remove\\s+(\\d+|all))?$" }
skipsQueue: true
examples: [/rules, /rules remove 2, /rules remove all]
