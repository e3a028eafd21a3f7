# yaml-language-server: $schema=../meta/slash-command.schema.json
name: status
summary: Show the model, the mode, the folders, the context use, the cost and which dsh runs
skipsQueue: true
examples: [/status]
