# yaml-language-server: $schema=../../meta/cases.schema.json
- id: mcp/start/initialized
  level: must
  summary: The client says that it is initialized.
  rule: mcp/basic/lifecycle
  from: connected
  steps: [client: notifications/initialized]

- id: mcp/wait/outlasts-a-pause
  level: must
  summary: A call that is silent for two seconds gets its result.
  rule: mcp/basic/lifecycle
  steps:
    - &wait { call: dsh_wait, with: { session_id: $session } }
    - wait: 2000
    - result: &ended { event: turn_end, pending: false, reply: The tests pass. }
    - shows: &replied { calls: [{ status: done, text: { $has: The tests pass. } }] }

- id: mcp/wait/default-length
  level: should
  slow: true
  summary: A call may take 50 seconds, the default length of a wait.
  rule: mcp/basic/lifecycle
  steps: [*wait, wait: 50000, result: *ended, shows: *replied]

- id: mcp/wait/does-not-block
  level: should
  summary: A second call is sent, and answered, while a wait is open.
  rule: jsonrpc/specification#response_object
  steps:
    - { call: dsh_wait, with: { session_id: $session }, id: wait }
    - { call: dsh_get_status, with: { session_id: $session } }
    - result: {}
    - shows: { calls: [{ status: running }, { status: done }] }
    - { result: *ended, id: wait }
    - shows: { calls: [{ text: { $has: The tests pass. } }, { status: done }] }

- id: mcp/progress/shown
  level: should
  summary: A client that asks for progress shows the latest message.
  rule: mcp/basic/utilities/progress
  steps:
    - *wait
    - &progress {
        notify: notifications/progress,
        with: { progressToken: $token, progress: 1, message: Running npm test },
      }
    - shows: { calls: [{ status: running, progress: Running npm test }] }
    - {
        notify: notifications/progress,
        with: { progressToken: $token, progress: 2, message: Editing a.py },
      }
    - shows: { calls: [{ progress: Editing a.py }] }
    - result: *ended

- id: mcp/progress/unknown-token
  level: should
  summary: Progress for no call is ignored.
  rule: mcp/basic/utilities/progress
  steps:
    [
      *wait,
      { notify: notifications/progress, with: { progressToken: nobody, progress: 1 } },
      result: *ended,
      shows: *replied,
    ]

- id: mcp/cancel/tells-the-server
  level: should
  summary: An interrupted call is cancelled by its id, so that the server stops waiting.
  rule: mcp/basic/utilities/cancellation
  steps:
    - *wait
    - user: { do: cancel }
    - { client: notifications/cancelled, with: { requestId: $request } }
    - shows: { calls: [{ status: cancelled }] }

- id: mcp/cancel/late-result
  level: should
  summary: A result that crosses the cancellation is dropped, and the next call works.
  rule: mcp/basic/utilities/cancellation
  steps:
    - *wait
    - user: { do: cancel }
    - client: notifications/cancelled
    - result: { event: timeout, pending: true }
    - *wait
    - result: *ended
    - shows: { calls: [{ status: cancelled }, { status: done, text: { $has: The tests pass. } }] }

- id: mcp/result/unknown-field
  level: must
  summary: A result may have a field that the listed schema does not name.
  rule: mcp/server/tools
  steps:
    [
      *wait,
      { result: { event: turn_end, reply: The tests pass., added_later: true }, unknown: true },
      shows: *replied,
    ]

- id: mcp/result/tool-error
  level: must
  summary: A result marked `isError` has no structured content, and the model gets its text.
  rule: mcp/server/tools
  steps:
    - *wait
    - reply:
        isError: true
        content:
          - type: text
            text:
              {
                $json:
                  {
                    code: session_not_found,
                    message: No session has this id.,
                    session_id: $session,
                    details: {},
                  },
              }
    - shows: { calls: [{ status: failed, text: { $has: No session has this id. } }] }

- id: mcp/result/protocol-error
  level: must
  summary: A JSON-RPC error fails its call, and the next call works.
  rule: mcp/server/tools
  steps:
    - *wait
    - fail: { code: -32603, message: The host ended before it answered. }
    - *wait
    - result: *ended
    - shows: { calls: [{ status: failed, text: { $has: The host ended } }, { status: done }] }

- id: mcp/result/long-reply
  level: should
  summary: A reply of ten thousand characters reaches the model whole.
  rule: mcp/server/tools
  steps:
    - *wait
    - result: { event: turn_end, reply: &long { $repeat: "0123456789", times: 1000 } }
    - shows: { calls: [{ text: { $has: *long } }] }

- id: mcp/frames/split-character
  level: must
  summary: A read may end inside a UTF-8 character.
  rule: mcp/basic/transports
  steps:
    [
      *wait,
      { result: { event: turn_end, reply: 你好，世界🌍🌍🌍 }, split: 7 },
      shows: { calls: [{ text: { $has: 你好，世界🌍🌍🌍 } }] },
    ]

- id: mcp/server/ping
  level: must
  summary: A ping is answered while a call is open.
  rule: mcp/basic/utilities/ping
  steps: [*wait, ask: ping, answer: { result: {} }, result: *ended]

- id: mcp/server/unknown-request
  level: must
  summary: A request that the client does not know gets "method not found".
  rule: jsonrpc/specification#error_object
  steps: [ask: example/unknown, answer: { error: { code: -32601 } }]

- id: mcp/server/death
  level: must
  summary: An open call fails when the server's process ends.
  rule: mcp/basic/lifecycle
  steps: [*wait, exit: true, shows: { calls: [{ status: failed }] }]

- id: mcp/elicitation/accepted
  level: if-advertised
  needs: elicitation
  summary: An approval is put to the user in the middle of a call.
  rule: mcp/client/elicitation
  steps:
    - *wait
    - &approval
      ask: elicitation/create
      id: 7
      with:
        mode: form
        message: &question "dsh wants to use bash in /project.\n\nnpm install"
        requestedSchema:
          {
            type: object,
            properties: { approve: { type: boolean, title: Approve, default: false } },
          }
    - &asked { shows: { form: { message: *question, fields: [approve] } } }
    - user: { do: submit, content: { approve: true } }
    - answer: { result: { action: accept, content: { approve: true } } }
    - result: *ended
    - shows: *replied

- id: mcp/elicitation/declined
  level: if-advertised
  needs: elicitation
  summary: An approval that the user declines is answered with `decline`.
  rule: mcp/client/elicitation
  steps:
    [
      *wait,
      *approval,
      *asked,
      user: { do: decline },
      answer: { result: { action: decline } },
      result: *ended,
    ]

- id: mcp/elicitation/withdrawn
  level: should
  needs: elicitation
  summary: A form leaves the screen when its deadline passes.
  rule: mcp/basic/utilities/cancellation
  steps:
    [
      *wait,
      *approval,
      *asked,
      { notify: notifications/cancelled, with: { requestId: 7 } },
      shows: { form: null },
      result: *ended,
    ]
