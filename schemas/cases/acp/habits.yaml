# yaml-language-server: $schema=../../meta/cases.schema.json
# Habits of real clients that break agents.
- id: habits/boolean-option
  level: should
  summary: A config option of a kind that the client does not know costs only itself, not the session.
  rule: acp/session-config-options
  from: connected
  steps:
    - user: { do: new }
    - client: session/new
    - reply:
        sessionId: $session
        configOptions: [{ id: fast, name: Fast, type: boolean, currentValue: true }]
    - ready: { turn: idle }
    - prompt: Hi
    - say: Hello.
    - end: end_turn
    - shows: { answer: Hello. }

- id: habits/unlisted-command
  level: should
  summary: A slash command that the menu lacks is still sent, since the menu may be late or old.
  rule: acp/slash-commands
  steps:
    - update:
        {
          sessionUpdate: available_commands_update,
          availableCommands: [{ name: init, description: Start }],
        }
    - ready: { commands: [init] }
    - prompt: /release now
    - say: Released.
    - end: end_turn
    - shows: { answer: Released. }

- id: habits/second-error
  level: should
  summary: A second error is shown with its own message, not the first one's.
  rule: jsonrpc/specification#error_object
  steps:
    - prompt: One
    - fail: { code: -32603, message: The provider is overloaded. }
    - ready: { error: { $has: overloaded } }
    - prompt: Two
    - fail: { code: -32603, message: The disk is full. }
    - shows: { error: { $has: The disk is full. } }

- id: habits/error-with-details
  level: should
  summary: An error's `message` is shown, also when its `data` has `details`.
  rule: jsonrpc/specification#error_object
  steps:
    - prompt: Hi
    - fail: { code: -32603, message: The key was refused., data: { details: HTTP 401 } }
    - shows: { error: { $has: The key was refused. } }

- id: habits/no-answer-to-a-notification
  level: must
  summary: A notification that the client does not like gets no response, not even an error with a null id.
  rule: jsonrpc/specification#notification
  steps:
    - prompt: Hi
    - update: { sessionUpdate: session_info_update, title: A greeting }
    - update: { sessionUpdate: config_option_update, configOptions: [] }
    - say: Hello.
    - end: end_turn
    - prompt: Again
    - end: end_turn
    - shows: { answer: Hello. }

- id: habits/title-comes-later
  level: must
  summary: A pending card takes the title and the status that a later update gives it.
  rule: acp/tool-calls#updating
  steps:
    - prompt: Write it.
    - update:
        { sessionUpdate: tool_call, toolCallId: c1, title: Write, kind: edit, status: pending }
    - update: { sessionUpdate: tool_call_update, toolCallId: c1, title: Write notes.md }
    - update: { sessionUpdate: tool_call_update, toolCallId: c1, status: completed }
    - end: end_turn
    - shows: { cards: [{ title: Write notes.md, status: completed }] }
