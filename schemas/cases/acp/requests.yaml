# yaml-language-server: $schema=../../meta/cases.schema.json
- id: permission/reject
  level: must
  summary: A refusal is sent as the option that was picked.
  rule: acp/tool-calls#requesting-permission
  steps:
    - prompt: Install it.
    - update:
        &card { sessionUpdate: tool_call, toolCallId: c1, title: npm install, status: pending }
    - &ask
      ask: session/request_permission
      with: &request
        sessionId: $session
        toolCall: { toolCallId: c1, title: npm install }
        options: &options
          - { optionId: allow_once, name: Allow once, kind: allow_once }
          - { optionId: reject_once, name: Reject, kind: reject_once }
    - &asked { ready: { permissions: [{ title: npm install }] } }
    - user: { do: choose, optionId: reject_once }
    - answer: &rejected { result: { outcome: { outcome: selected, optionId: reject_once } } }
    - end: end_turn

- id: permission/opaque-ids
  level: must
  summary: The answer carries the option's id, not its kind or its place.
  rule: acp/tool-calls#requesting-permission
  steps:
    - prompt: Install it.
    - update: *card
    - ask: session/request_permission
      with:
        sessionId: $session
        toolCall: { toolCallId: c1, title: npm install }
        options:
          - { optionId: choice_1, name: With npm, kind: allow_once }
          - { optionId: choice_2, name: With pnpm, kind: allow_once }
    - shows: { permissions: [{ options: [With npm, With pnpm] }] }
    - user: { do: choose, optionId: choice_2 }
    - answer: { result: { outcome: { outcome: selected, optionId: choice_2 } } }
    - end: end_turn

- id: permission/cancelled
  level: must
  summary: Cancelling a turn answers its open permission request with `cancelled`.
  rule: acp/prompt-turn#cancellation
  steps:
    - prompt: Install it.
    - update: *card
    - *ask
    - *asked
    - user: { do: cancel }
    - client: session/cancel
    - answer: { result: { outcome: { outcome: cancelled } } }
    - end: cancelled

- id: permission/shows-the-diff
  level: should
  summary: The diff in a permission request is shown before the user decides.
  rule: acp/tool-calls#requesting-permission
  steps:
    - prompt: Change x.
    - update:
        { sessionUpdate: tool_call, toolCallId: c1, title: Edit a.py, kind: edit, status: pending }
    - ask: session/request_permission
      with:
        sessionId: $session
        toolCall:
          {
            toolCallId: c1,
            title: Edit a.py,
            content: [{ type: diff, path: $cwd/a.py, oldText: x = 1, newText: x = 2 }],
          }
        options: *options
    - shows: { permissions: [{ diffs: [{ oldText: x = 1, newText: x = 2 }] }] }
    - user: { do: choose, optionId: reject_once }
    - answer: *rejected
    - end: end_turn

- id: permission/only-an-id
  level: should
  summary: A request that names only the call's id is shown with the title of its card.
  rule: acp/tool-calls#requesting-permission
  steps:
    - prompt: Install it.
    - update: *card
    - ask: session/request_permission
      with: { sessionId: $session, toolCall: { toolCallId: c1 }, options: *options }
    - shows: { permissions: [{ title: npm install }] }
    - user: { do: choose, optionId: reject_once }
    - answer: *rejected
    - end: end_turn

- id: permission/does-not-block
  level: must
  summary: Updates go on being shown while a request waits for the user.
  rule: acp/tool-calls#requesting-permission
  steps:
    - prompt: Install it.
    - update: *card
    - *ask
    - *asked
    - say: The other job has finished.
    - shows: { answer: The other job has finished. }
    - user: { do: choose, optionId: reject_once }
    - answer: *rejected
    - end: end_turn

- id: permission/two-at-once
  level: must
  summary: Two open requests each get their own answer.
  rule: acp/tool-calls#requesting-permission
  steps:
    - prompt: Install and test.
    - update: *card
    - update: { sessionUpdate: tool_call, toolCallId: c2, title: npm test, status: pending }
    - { ask: session/request_permission, id: first, with: *request }
    - ask: session/request_permission
      id: second
      with:
        { sessionId: $session, toolCall: { toolCallId: c2, title: npm test }, options: *options }
    - shows: { permissions: [{ title: npm install }, { title: npm test }] }
    - user: { do: choose, optionId: allow_once }
    - { answer: { result: { outcome: { optionId: allow_once } } }, id: first }
    - user: { do: choose, optionId: reject_once }
    - { answer: *rejected, id: second }
    - end: end_turn

- id: permission/withdrawn
  level: should
  summary: A request that the agent withdraws leaves the screen, as when another editor has answered it.
  rule: acp/cancellation
  steps:
    - prompt: Install it.
    - update: *card
    - { ask: session/request_permission, id: 7, with: *request }
    - shows: { permissions: [{ title: npm install }] }
    - { notify: $/cancel_request, with: { requestId: 7 }, unknown: true }
    - shows: { permissions: [] }
    - end: end_turn

- id: permission/same-id-as-the-prompt
  level: must
  summary: Each side numbers its own requests, so the agent's may have the id of the open prompt.
  rule: jsonrpc/specification#request_object
  steps:
    - prompt: Install it.
    - update: *card
    - { ask: session/request_permission, id: $request, with: *request }
    - *asked
    - user: { do: choose, optionId: reject_once }
    - answer: *rejected
    - end: end_turn

- id: form/declined
  level: if-advertised
  needs: forms
  summary: A form that the user declines is answered with `decline`.
  rule: acp/elicitation
  steps:
    - prompt: Set up a database.
    - ask: elicitation/create
      with:
        mode: form
        sessionId: $session
        message: Which database?
        requestedSchema: { type: object, properties: { answer_1: { type: string } } }
    - ready: { form: { message: Which database? } }
    - user: { do: decline }
    - answer: { result: { action: decline } }
    - end: end_turn

- id: form/several-choices
  level: if-advertised
  needs: forms
  summary: A multiple choice is answered with a list, beside a free answer.
  rule: acp/elicitation
  steps:
    - prompt: Set up the checks.
    - ask: elicitation/create
      with:
        mode: form
        sessionId: $session
        message: Which checks?
        requestedSchema:
          type: object
          properties:
            answer_1:
              {
                type: array,
                items: { anyOf: [{ const: lint, title: Lint }, { const: types, title: Types }] },
              }
            other_1: { type: string, title: Other }
    - shows: { form: { message: Which checks?, fields: [answer_1, other_1] } }
    - user: { do: submit, content: &checks { answer_1: [lint, types], other_1: fuzzing } }
    - answer: { result: { action: accept, content: *checks } }
    - end: end_turn
