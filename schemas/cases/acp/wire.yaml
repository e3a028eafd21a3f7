# yaml-language-server: $schema=../../meta/cases.schema.json
- id: unknown/update-kind
  level: should
  summary: An update of a kind that the client does not know is skipped.
  rule: acp/extensibility
  steps:
    - prompt: Hi
    - { update: { sessionUpdate: weather_update, outlook: sunny }, unknown: true }
    - say: Hello.
    - end: end_turn
    - shows: { answer: Hello. }

- id: unknown/field
  level: should
  summary: An update with a field from a later version is applied.
  rule: acp/extensibility
  steps:
    - prompt: Hi
    - {
        update:
          {
            sessionUpdate: agent_message_chunk,
            content: { type: text, text: Hello., tone: warm },
            mood: good,
          },
        unknown: true,
      }
    - end: end_turn
    - shows: { answer: Hello. }

- id: unknown/meta
  level: must
  summary: Anything may be in `_meta`.
  rule: acp/extensibility
  steps:
    - prompt: Hi
    - update:
        {
          sessionUpdate: agent_message_chunk,
          content: { type: text, text: Hello. },
          _meta: { example.com/trace: [1, { deep: null }] },
        }
    - end: end_turn
    - shows: { answer: Hello. }

- id: unknown/tool-kind
  level: should
  summary: A call of a kind that the client does not know still gets its card.
  rule: acp/tool-calls#creating
  steps:
    - prompt: Ship it.
    - {
        update:
          {
            sessionUpdate: tool_call,
            toolCallId: c1,
            title: Ship,
            kind: deploy,
            status: completed,
          },
        unknown: true,
      }
    - end: end_turn
    - shows: { cards: [{ title: Ship }] }

- id: unknown/tool-content
  level: should
  summary: One piece of content that the client does not know does not cost the whole card.
  rule: acp/tool-calls#content
  steps:
    - prompt: Draw it.
    - unknown: true
      update:
        sessionUpdate: tool_call
        toolCallId: c1
        title: Draw
        status: completed
        content: [{ type: hologram }, { type: content, content: { type: text, text: A cube } }]
    - end: end_turn
    - shows: { cards: [{ title: Draw, text: A cube }] }

- id: unknown/request
  level: must
  summary: A request that the client does not know gets "method not found", so that the agent is not left waiting.
  rule: acp/extensibility
  steps:
    - prompt: Hi
    - { ask: _example.com/unknown, with: {}, unknown: true }
    - answer: { error: { code: -32601 } }
    - end: end_turn

- id: unknown/notification
  level: should
  summary: A notification that the client does not know is ignored, and gets no response.
  rule: acp/extensibility
  steps:
    [
      prompt: Hi,
      { notify: _example.com/unknown, with: {}, unknown: true },
      say: Hello.,
      end: end_turn,
      shows: { answer: Hello. },
    ]

- id: frames/large
  level: must
  summary: A frame of two megabytes is read whole. A diff or an image can be that large.
  rule: acp/transports
  steps:
    - prompt: Show the log.
    - update:
        {
          sessionUpdate: tool_call,
          toolCallId: c1,
          title: Read the log,
          status: completed,
          rawOutput: { output: { $repeat: "0123456789", times: 200000 } },
        }
    - end: end_turn
    - shows: { cards: [{ title: Read the log }] }

- id: frames/split
  level: must
  summary: A frame that arrives in pieces is put together.
  rule: acp/transports
  steps:
    [
      prompt: Hi,
      { say: Hello., split: 20 },
      { end: end_turn, split: 20 },
      shows: { answer: Hello. },
    ]

- id: frames/split-character
  level: must
  summary: A read may end inside a UTF-8 character.
  rule: acp/transports
  steps:
    [
      prompt: Hi,
      { say: 你好，世界🌍🌍🌍, split: 5 },
      end: end_turn,
      shows: { answer: 你好，世界🌍🌍🌍 },
    ]

- id: frames/line-separators
  level: must
  summary: Only a newline ends a frame. U+2028, U+2029 and U+0085 are text.
  rule: acp/transports
  steps:
    [
      prompt: Hi,
      say: &separators "a\u2028b\u2029c\u0085d",
      end: end_turn,
      shows: { answer: *separators },
    ]

- id: frames/prompt-with-newlines
  level: must
  summary: A prompt with line breaks, quotes and other scripts arrives as one frame, unchanged.
  rule: acp/transports
  steps: [prompt: "Say \"你好\"\nthen \\ stop 🌍", end: end_turn]

- id: frames/blank-line
  level: should
  summary: An empty line between frames is skipped.
  rule: acp/transports
  steps: [prompt: Hi, raw: "\n", say: Hello., end: end_turn, shows: { answer: Hello. }]

- id: frames/log-line
  level: should
  summary: A stray line of log text does not end the connection.
  rule: acp/transports
  steps:
    [prompt: Hi, raw: "Loading plugins...\n", say: Hello., end: end_turn, shows: { answer: Hello. }]

- id: frames/string-id
  level: must
  summary: A request whose id is a string is answered with that string.
  rule: jsonrpc/specification#response_object
  steps:
    - prompt: Hi
    - { ask: _example.com/unknown, id: "007", with: {}, unknown: true }
    - answer: {}
    - end: end_turn

- id: frames/stray-response
  level: should
  summary: A response to no request is ignored.
  rule: jsonrpc/specification#response_object
  steps:
    [
      prompt: Hi,
      raw: "{\"jsonrpc\":\"2.0\",\"id\":987654,\"result\":{}}\n",
      say: Hello.,
      end: end_turn,
      shows: { answer: Hello. },
    ]
