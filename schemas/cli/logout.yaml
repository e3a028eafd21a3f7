# yaml-language-server: $schema=../meta/command.schema.json
name: logout
summary: Remove the DeepSeek API key from dsh's credential store.
settings: [dsh]
