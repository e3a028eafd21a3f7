# yaml-language-server: $schema=../meta/slash-command.schema.json
name: permission
summary: Show the modes, or switch to one
description: It sets the same thing as the mode picker, and takes a mode's id or its name.
input: { hint: "[mode]" }
examples: [/permission, /permission ask, /permission read-only]
