# yaml-language-server: $schema=../../meta/cases.schema.json
# Whole turns, frame for frame as the real bridge sends them. The drift check holds them to that.
- id: dsh/answer
  level: must
  summary: The reasoning is kept apart from the answer.
  rule: acp/prompt-turn#3-agent-reports-output
  bridge: { model: [{ think: A greeting., text: Hello. }] }
  steps:
    - prompt: Hi
    - update:
        {
          sessionUpdate: agent_thought_chunk,
          messageId: thought-1,
          content: { type: text, text: A greeting. },
        }
    - update:
        {
          sessionUpdate: agent_message_chunk,
          messageId: answer-1,
          content: { type: text, text: Hello. },
        }
    - end: end_turn
    - shows: { thought: A greeting., answer: Hello. }

- id: dsh/output-limit
  level: should
  summary: An answer that reached the output limit is shown as cut short.
  rule: acp/prompt-turn#stop-reasons
  bridge: { model: [{ text: Once upon a, ending: max_tokens }] }
  steps:
    - prompt: Tell a story.
    - update:
        {
          sessionUpdate: agent_message_chunk,
          messageId: answer-1,
          content: { type: text, text: Once upon a },
        }
    - end: max_tokens
    - shows: { answer: Once upon a, turn: max_tokens }

- id: dsh/cancel
  level: must
  summary: A cancelled turn keeps its text.
  rule: acp/prompt-turn#cancellation
  bridge: { model: [{ text: One two, ending: hang }] }
  steps:
    - prompt: Count.
    - update:
        {
          sessionUpdate: agent_message_chunk,
          messageId: answer-1,
          content: { type: text, text: One two },
        }
    - ready: { answer: One two }
    - user: { do: cancel }
    - { client: session/cancel, with: { sessionId: $session } }
    - end: cancelled
    - shows: { answer: One two }

- id: dsh/failed-command
  level: must
  summary: A command that exits with an error is a failed card, with its output.
  rule: acp/tool-calls#status
  bridge:
    model: &command
      - calls:
          [
            {
              id: c1,
              name: bash,
              input: { command: sleep 0.2; echo broken; exit 3, description: Build },
            },
          ]
      - text: It failed.
  steps:
    - prompt: Build.
    - update:
        sessionUpdate: tool_call
        toolCallId: c1
        name: bash
        title: sleep 0.2; echo broken; exit 3
        kind: execute
        status: in_progress
        rawInput: &input { command: sleep 0.2; echo broken; exit 3, description: Build, cwd: $cwd }
        content: [&purpose { type: content, content: { type: text, text: Build } }]
    - update:
        sessionUpdate: tool_call_update
        toolCallId: c1
        status: failed
        content:
          - *purpose
          - { type: content, content: { type: text, text: "```\nbroken\n```" } }
          - { type: content, content: { type: text, text: Exit code 3. } }
        rawOutput: &output { output: "broken\n", exitCode: 3 }
    - update:
        {
          sessionUpdate: agent_message_chunk,
          messageId: answer-2,
          content: { type: text, text: It failed. },
        }
    - end: end_turn
    - shows: { cards: [{ status: failed, text: { $has: broken } }], answer: It failed. }

- id: dsh/terminal
  level: if-advertised
  needs: terminals
  summary: The same command as a terminal.
  rule: acp/extensibility
  bridge: { model: *command }
  steps:
    - prompt: Build.
    - update:
        sessionUpdate: tool_call
        toolCallId: c1
        name: bash
        title: sleep 0.2; echo broken; exit 3
        kind: execute
        status: in_progress
        rawInput: *input
        content: &terminal [{ type: terminal, terminalId: c1 }]
        _meta: { terminal_info: { terminal_id: c1, cwd: $cwd } }
    - update:
        sessionUpdate: tool_call_update
        toolCallId: c1
        _meta: { terminal_output: { terminal_id: c1, data: "\e[0;2m# Build\e[0m\n" } }
    - update:
        {
          sessionUpdate: tool_call_update,
          toolCallId: c1,
          _meta: { terminal_output: { terminal_id: c1, data: "broken\n" } },
        }
    - update:
        sessionUpdate: tool_call_update
        toolCallId: c1
        status: failed
        title: sleep 0.2; echo broken; exit 3
        content: *terminal
        rawOutput: *output
        _meta: { terminal_exit: { terminal_id: c1, exit_code: 3, signal: null } }
    - update:
        {
          sessionUpdate: agent_message_chunk,
          messageId: answer-2,
          content: { type: text, text: It failed. },
        }
    - end: end_turn
    - shows: { cards: [{ status: failed, terminal: { $has: broken } }] }

- id: dsh/todos
  level: should
  summary: The todo list arrives as a plan, in the middle of its card.
  rule: acp/agent-plan
  bridge:
    model:
      - calls:
          [
            {
              id: c1,
              name: todo_write,
              input: &todos { todos: [{ content: Test, status: in_progress }] },
            },
          ]
      - text: Planned.
  steps:
    - prompt: Plan it.
    - update:
        {
          sessionUpdate: tool_call,
          toolCallId: c1,
          name: todo_write,
          title: Update the todo list,
          kind: think,
          status: in_progress,
          rawInput: *todos,
        }
    - update:
        { sessionUpdate: plan, entries: [{ content: Test, status: in_progress, priority: medium }] }
    - update:
        sessionUpdate: tool_call_update
        toolCallId: c1
        status: completed
        content:
          [
            {
              type: content,
              content:
                {
                  type: text,
                  text: &completed "Updated todo list: 0 pending, 1 in progress, 0 completed.",
                },
            },
          ]
        rawOutput: { output: *completed }
    - update:
        {
          sessionUpdate: agent_message_chunk,
          messageId: answer-2,
          content: { type: text, text: Planned. },
        }
    - end: end_turn
    - shows: { plan: [{ content: Test, status: in_progress }], cards: [{ status: completed }] }

- id: dsh/refused-write
  level: must
  summary: In `ask` mode a write waits for the user, and a refusal fails its card.
  rule: acp/tool-calls#requesting-permission
  bridge:
    mode: ask
    model:
      - calls: [{ id: c1, name: write, input: { file_path: a.txt, content: Hello } }]
      - text: I left it.
  steps:
    - prompt: Write a.txt.
    - update:
        sessionUpdate: tool_call
        toolCallId: c1
        name: write
        title: Write a.txt
        kind: edit
        status: in_progress
        rawInput: &write { file_path: a.txt, content: Hello, path: $cwd/a.txt }
        locations: [{ path: $cwd/a.txt }]
    - ask: session/request_permission
      with:
        sessionId: $session
        toolCall:
          {
            toolCallId: c1,
            title: Write a.txt,
            kind: edit,
            status: pending,
            rawInput: *write,
            content: [{ type: diff, path: $cwd/a.txt, oldText: null, newText: Hello }],
          }
        options:
          - { optionId: allow_once, kind: allow_once, name: Allow once }
          - {
              optionId: allow_always,
              kind: allow_always,
              name: Always allow edits to a.txt until you close this session,
            }
          - {
              optionId: allow_always_edits,
              kind: allow_always,
              name: Always allow all edits in the workspace until you close this session,
            }
          - {
              optionId: allow_in_project,
              kind: allow_always,
              name: Always allow all edits in the workspace in this project,
            }
          - { optionId: reject_once, kind: reject_once, name: Reject }
    - ready: { permissions: [{ title: Write a.txt }] }
    - user: { do: choose, optionId: reject_once }
    - answer: { result: { outcome: { outcome: selected, optionId: reject_once } } }
    - update:
        sessionUpdate: tool_call_update
        toolCallId: c1
        status: failed
        content:
          [
            { type: diff, path: $cwd/a.txt, oldText: null, newText: Hello },
            {
              type: content,
              content: { type: text, text: &failed "You rejected this, so it did not run." },
            },
          ]
        rawOutput: { output: *failed }
    - update:
        {
          sessionUpdate: agent_message_chunk,
          messageId: answer-2,
          content: { type: text, text: I left it. },
        }
    - end: end_turn
    - shows: { cards: [{ status: failed }], answer: I left it. }
