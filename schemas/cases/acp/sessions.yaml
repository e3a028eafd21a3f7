# yaml-language-server: $schema=../../meta/cases.schema.json
- id: start/unknown-version
  level: should
  summary: The client leaves an agent that answers with a protocol version that it does not know.
  rule: acp/initialization
  from: nothing
  steps:
    [
      user: { do: start },
      client: initialize,
      usual: { protocolVersion: 999 },
      shows: { connection: closed },
    ]

- id: start/sign-in-and-retry
  level: should
  summary: After `auth_required`, the user can sign in and open a session.
  rule: acp/authentication
  from: connected
  steps:
    - user: { do: new }
    - client: session/new
    - fail: { code: -32000, message: dsh has no key. }
    - ready: { error: { $has: dsh has no key. } }
    - user: { do: sign_in, methodId: deepseek-api-key }
    - { client: authenticate, with: { methodId: deepseek-api-key } }
    - reply: {}
    - user: { do: new }
    - client: session/new
    - usual: {}
    - shows: { turn: idle }

- id: commands/before-the-response
  level: should
  summary: Commands announced before the response that names their session are kept.
  rule: acp/slash-commands
  from: connected
  steps:
    - user: { do: new }
    - client: session/new
    - update: &compact
        sessionUpdate: available_commands_update
        availableCommands: [{ name: compact, description: Compact the history }]
    - wait: 50
    - usual: {}
    - shows: { turn: idle, commands: [compact] }

- id: commands/right-behind-the-response
  level: must
  summary: Commands that arrive together with the response are kept.
  rule: acp/slash-commands
  from: connected
  steps:
    [
      user: { do: new },
      client: session/new,
      usual: {},
      update: *compact,
      shows: { commands: [compact] },
    ]

- id: commands/replaced
  level: must
  summary: Each list replaces the one before, an empty one included.
  rule: acp/slash-commands
  steps:
    - update: { sessionUpdate: available_commands_update, availableCommands: [] }
    - update: *compact
    - shows: { commands: [compact] }
    - update:
        {
          sessionUpdate: available_commands_update,
          availableCommands: [{ name: goal, description: Set a goal }],
        }
    - shows: { commands: [goal] }

- id: commands/sent-as-text
  level: must
  summary: A command is sent as the text of a prompt.
  rule: acp/slash-commands
  steps: [update: *compact, ready: { commands: [compact] }, prompt: /compact now, end: end_turn]

- id: pickers/modes-alone
  level: should
  summary: An agent that has only `modes` gets a mode picker.
  rule: acp/session-modes
  from: connected
  steps:
    [
      user: { do: new },
      client: session/new,
      usual: { configOptions: null },
      shows: { mode: workspace-write },
    ]

- id: pickers/custom-category
  level: must
  summary: An option is offered even if its category is unknown.
  rule: acp/session-config-options
  from: connected
  steps:
    - user: { do: new }
    - client: session/new
    - usual:
        configOptions:
          - {
              id: preset,
              name: Preset,
              category: _preset,
              type: select,
              currentValue: standard,
              options: [{ value: standard, name: Standard }],
            }
    - shows: { options: [{ id: preset, value: standard }] }

- id: pickers/agent-has-the-last-word
  level: must
  summary: The response to a change is the whole state, even where it differs from what was picked.
  rule: acp/session-config-options
  steps:
    - user: { do: set_option, configId: thought_level, value: low }
    - client: session/set_config_option
    - reply:
        configOptions:
          - {
              id: thought_level,
              name: Thinking,
              type: select,
              currentValue: none,
              options: [{ value: none, name: None }],
            }
    - shows: { options: [{ id: thought_level, value: none }] }

- id: pickers/refused-mode
  level: must
  summary: A mode that the agent refused is not shown as current.
  rule: acp/session-modes
  steps:
    - user: { do: set_mode, modeId: plan }
    - client: session/set_mode
    - fail: { code: -32602, message: There is no such mode. }
    - shows: { error: { $has: no such mode }, mode: workspace-write }

- id: sessions/interleaved
  level: must
  summary: Two sessions stream at once, and their prompts are answered out of order.
  rule: acp/session-setup#session-id
  steps:
    - user: { do: new }
    - client: session/new
    - usual: { sessionId: other }
    - { ready: { turn: idle }, session: other }
    - prompt: Letters.
    - { prompt: Digits., session: other }
    - say: a
    - { say: "1", session: other }
    - say: b
    - { say: "2", session: other }
    - { end: max_tokens, session: other }
    - { shows: { answer: "12", turn: max_tokens }, session: other }
    - shows: { answer: ab, turn: running }
    - end: end_turn

- id: sessions/same-card-id
  level: must
  summary: A tool call's id is unique only within its session.
  rule: acp/tool-calls#creating
  steps:
    - user: { do: new }
    - client: session/new
    - usual: { sessionId: other }
    - { ready: { turn: idle }, session: other }
    - update: { sessionUpdate: tool_call, toolCallId: c1, title: Here, status: in_progress }
    - {
        update: { sessionUpdate: tool_call, toolCallId: c1, title: There, status: in_progress },
        session: other,
      }
    - {
        update: { sessionUpdate: tool_call_update, toolCallId: c1, status: failed },
        session: other,
      }
    - { shows: { cards: [{ title: There, status: failed }] }, session: other }
    - shows: { cards: [{ title: Here, status: in_progress }] }

- id: sessions/stray-update
  level: must
  summary: An update for another session does not land in this one.
  rule: acp/session-setup#session-id
  steps:
    [
      prompt: Hi,
      { say: Not yours., session: stranger },
      say: Yours.,
      end: end_turn,
      shows: { answer: Yours. },
    ]

- id: sessions/title-kept
  level: should
  summary: An update without a title leaves the title as it is.
  rule: acp/session-list
  steps:
    - prompt: Hi
    - update: { sessionUpdate: session_info_update, title: Fix the parser }
    - update: { sessionUpdate: session_info_update, updatedAt: "2026-01-01T00:00:00Z" }
    - say: Hello.
    - end: end_turn
    - shows: { title: Fix the parser, answer: Hello. }

- id: history/pages
  level: should
  summary: The list follows `nextCursor`, and passes it back unchanged.
  rule: acp/session-list
  from: connected
  steps:
    - user: { do: list }
    - client: session/list
    - reply: { sessions: [{ sessionId: a, cwd: $cwd, title: Newer }], nextCursor: "page 2/=" }
    - { client: session/list, with: { cursor: "page 2/=" } }
    - reply: { sessions: [{ sessionId: b, cwd: $cwd, title: Older }] }
    - shows: { history: [Newer, Older] }

- id: replay/whole-thread
  level: must
  summary: The history arrives before the response to `session/load`, and is shown whole.
  rule: acp/session-setup#loading-sessions
  from: connected
  steps:
    - user: { do: load }
    - client: session/load
    - update:
        &question {
          sessionUpdate: user_message_chunk,
          content: { type: text, text: Run the tests. },
        }
    - update: { sessionUpdate: tool_call, toolCallId: c1, title: npm test, status: in_progress }
    - update: { sessionUpdate: tool_call_update, toolCallId: c1, status: completed }
    - say: They pass.
    - reply: {}
    - ready: { turn: idle }
    - shows:
        order: [user, tool, agent]
        prompts: Run the tests.
        cards: [{ title: npm test, status: completed }]
        answer: They pass.

- id: replay/not-doubled
  level: should
  summary: Loading a session that is already open shows its history once.
  rule: acp/session-setup#loading-sessions
  steps:
    - prompt: Run the tests.
    - say: They pass.
    - end: end_turn
    - ready: { turn: end_turn }
    - user: { do: load }
    - client: session/load
    - update: *question
    - say: They pass.
    - reply: {}
    - say: " Again."
    - shows: { answer: They pass. Again. }

- id: subagents/own-thread
  level: if-advertised
  needs: subagents
  summary: A child's text goes to the child's thread.
  rule: acp/subagents
  steps:
    - prompt: Get a review.
    - update:
        { sessionUpdate: subagent_update, sessionId: kid, title: Review, state: { state: running } }
    - { say: Looks good., session: kid }
    - say: It was approved.
    - end: end_turn
    - { shows: { answer: Looks good. }, session: kid }
    - shows: { answer: It was approved., subagents: [Review] }
