# yaml-language-server: $schema=../meta/slash-command.schema.json
name: redo
summary: Restore the files that /undo or /rewind took back
examples: [/redo]
