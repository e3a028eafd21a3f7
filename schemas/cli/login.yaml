# yaml-language-server: $schema=../meta/command.schema.json
name: login
summary: Store a DeepSeek API key in dsh's credential store.
description: The key is read from the terminal without being shown, or from piped input.
settings: [dsh]
