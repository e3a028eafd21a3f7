# yaml-language-server: $schema=../meta/command.schema.json
name: login
summary: Store a DeepSeek API key in dsh's credential store.
description: The key is read from the terminal without being shown, or from piped input. A key that is typed is first tried against DeepSeek, with a request for one token, and is not stored if DeepSeek refuses it.
flags:
  try-key: { type: boolean, summary: Try a piped key too. }
settings: [dsh]
