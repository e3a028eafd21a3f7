# yaml-language-server: $schema=../meta/acp-declined.schema.json
- names: [terminal/create, terminal/output, terminal/wait_for_exit, terminal/kill, terminal/release]
  reason: A command that the client ran would be outside dsh's sandbox. dsh runs it, and the client gets its output.

- names: [elicitation/complete]
  reason: It ends a request that sends the user to a web page, and the bridge asks only through forms.

- names: [session_message_chunk]
  reason: Agents hand each other whole messages, so each is one `session_message`.
