# yaml-language-server: $schema=../../meta/cases.schema.json
- id: cards/partial-update
  level: must
  summary: An update changes only the fields that it names.
  rule: acp/tool-calls#updating
  steps:
    - prompt: Read it.
    - update: &open
        sessionUpdate: tool_call
        toolCallId: c1
        title: Read notes
        status: in_progress
        content: [{ type: content, content: { type: text, text: First } }]
    - update: { sessionUpdate: tool_call_update, toolCallId: c1, status: completed }
    - end: end_turn
    - shows: { cards: [{ title: Read notes, status: completed, text: First }] }

- id: cards/null-keeps
  level: should
  summary: A field that is null in an update is left as it was.
  rule: acp/tool-calls#updating
  steps:
    - prompt: Read it.
    - update: *open
    - update:
        {
          sessionUpdate: tool_call_update,
          toolCallId: c1,
          title: null,
          content: null,
          status: completed,
        }
    - end: end_turn
    - shows: { cards: [{ title: Read notes, status: completed, text: First }] }

- id: cards/content-replaced
  level: must
  summary: Content in an update replaces the card's content.
  rule: acp/tool-calls#updating
  steps:
    - prompt: Read it.
    - update: *open
    - update:
        {
          sessionUpdate: tool_call_update,
          toolCallId: c1,
          status: completed,
          content: [{ type: content, content: { type: text, text: Second } }],
        }
    - end: end_turn
    - shows: { cards: [{ text: Second }] }

- id: cards/parallel
  level: must
  summary: Calls that finish out of order each update their own card.
  rule: acp/tool-calls#updating
  steps:
    - prompt: Read both.
    - update: { sessionUpdate: tool_call, toolCallId: c1, title: Read a, status: in_progress }
    - update: { sessionUpdate: tool_call, toolCallId: c2, title: Read b, status: in_progress }
    - update: { sessionUpdate: tool_call_update, toolCallId: c2, status: failed }
    - update: { sessionUpdate: tool_call_update, toolCallId: c1, status: completed }
    - end: end_turn
    - shows: { cards: [{ title: Read a, status: completed }, { title: Read b, status: failed }] }

- id: cards/never-opened
  level: should
  summary: An update for a card that was never opened does not end the turn. A client that resumes in mid-turn gets these.
  rule: acp/tool-calls#updating
  steps:
    - prompt: Go on.
    - update: { sessionUpdate: tool_call_update, toolCallId: earlier, status: completed }
    - say: Done.
    - end: end_turn
    - shows: { answer: Done. }

- id: cards/new-file
  level: should
  summary: A diff without old text is a new file.
  rule: acp/tool-calls#content
  steps:
    - prompt: Write it.
    - update:
        {
          sessionUpdate: tool_call,
          toolCallId: c1,
          title: Write a.txt,
          kind: edit,
          status: completed,
          content: [{ type: diff, path: $cwd/a.txt, oldText: null, newText: Hello }],
        }
    - end: end_turn
    - shows: { cards: [{ diffs: [{ path: $cwd/a.txt, oldText: null, newText: Hello }] }] }

- id: cards/terminal-appends
  level: if-advertised
  needs: terminals
  summary: A terminal's output is appended, piece by piece.
  rule: acp/extensibility
  steps:
    - prompt: Build.
    - update:
        {
          sessionUpdate: tool_call,
          toolCallId: c1,
          title: make,
          kind: execute,
          status: in_progress,
          content: [{ type: terminal, terminalId: c1 }],
          _meta: { terminal_info: { terminal_id: c1 } },
        }
    - update:
        {
          sessionUpdate: tool_call_update,
          toolCallId: c1,
          _meta: { terminal_output: { terminal_id: c1, data: "one " } },
        }
    - update:
        {
          sessionUpdate: tool_call_update,
          toolCallId: c1,
          _meta: { terminal_output: { terminal_id: c1, data: two } },
        }
    - update:
        {
          sessionUpdate: tool_call_update,
          toolCallId: c1,
          status: completed,
          _meta: { terminal_exit: { terminal_id: c1, exit_code: 0 } },
        }
    - end: end_turn
    - shows: { cards: [{ terminal: one two }] }

- id: plan/replaced
  level: must
  summary: Each plan replaces the one before.
  rule: acp/agent-plan
  steps:
    - prompt: Plan it.
    - update:
        {
          sessionUpdate: plan,
          entries:
            [
              { content: Test, status: pending, priority: medium },
              { content: Ship, status: pending, priority: medium },
            ],
        }
    - ready: { plan: [{ content: Test }, { content: Ship }] }
    - update:
        { sessionUpdate: plan, entries: [{ content: Test, status: completed, priority: medium }] }
    - shows: { plan: [{ content: Test, status: completed }] }
    - update: { sessionUpdate: plan, entries: [] }
    - shows: { plan: [] }
    - end: end_turn
