# yaml-language-server: $schema=../meta/slash-command.schema.json
name: fork
summary: Copy this thread, whole or up to before an earlier prompt
description: The number is the one that `/rewind` lists. This thread and the files stay as they are.
input: { hint: "[number]", pattern: "\\d+" }
examples: [/fork, /fork 2]
