# yaml-language-server: $schema=../../meta/cases.schema.json
- id: turn/streams
  level: must
  summary: Text is shown as it arrives, before the turn ends.
  rule: acp/prompt-turn#3-agent-reports-output
  steps:
    - prompt: Greet me.
    - say: Hel
    - shows: { answer: Hel }
    - say: lo.
    - end: end_turn
    - shows: { answer: Hello. }

- id: turn/keeps-whitespace
  level: must
  summary: Chunks are joined as they are, even one that is empty or only a space.
  rule: acp/prompt-turn#3-agent-reports-output
  steps:
    [
      prompt: Greet me.,
      say: Hello,
      say: " ",
      say: "",
      say: "there ",
      say: again.,
      end: end_turn,
      shows: { answer: Hello there again. },
    ]

- id: turn/repeated-chunks
  level: must
  summary: Two equal chunks are two pieces of the answer.
  rule: acp/prompt-turn#3-agent-reports-output
  steps:
    [prompt: Laugh., { say: ha, times: 3 }, say: ".", end: end_turn, shows: { answer: hahaha. }]

- id: turn/long-stream
  level: must
  summary: Nothing is lost when the response comes right behind two thousand chunks.
  rule: acp/prompt-turn#4-check-for-completion
  steps:
    - prompt: Write a lot.
    - { say: "word ", times: 2000 }
    - end: end_turn
    - shows: { answer: { $repeat: "word ", times: 2000 } }

- id: turn/keeps-order
  level: must
  summary: Text after a tool call goes below its card.
  rule: acp/prompt-turn#3-agent-reports-output
  steps:
    - prompt: Look around.
    - say: First a look.
    - update: { sessionUpdate: tool_call, toolCallId: c1, title: List the files, status: completed }
    - say: Nothing there.
    - end: end_turn
    - shows: { order: [user, agent, tool, agent] }

- id: turn/late-update
  level: should
  summary: Text that comes after the turn is shown. dsh starts turns of its own when a background job ends.
  rule: acp/prompt-turn
  steps:
    - prompt: Build in the background.
    - end: end_turn
    - ready: { turn: end_turn }
    - say: The build passed.
    - shows: { answer: The build passed. }

- id: turn/late-card-update
  level: should
  summary: The card of a background command is closed after its turn has ended.
  rule: acp/tool-calls#updating
  steps:
    - prompt: Build in the background.
    - update: { sessionUpdate: tool_call, toolCallId: c1, title: make, status: in_progress }
    - end: end_turn
    - ready: { turn: end_turn }
    - update: { sessionUpdate: tool_call_update, toolCallId: c1, status: completed }
    - shows: { cards: [{ title: make, status: completed }] }

- id: turn/usable-after-error
  level: must
  summary: A session takes another prompt after a failed one.
  rule: acp/prompt-turn
  steps:
    - prompt: Hi
    - fail: { code: -32603, message: The model is overloaded. }
    - ready: { turn: failed }
    - prompt: Again
    - say: Hello.
    - end: end_turn
    - shows: { answer: Hello. }

- id: turn/error-keeps-text
  level: should
  summary: What was streamed before a failure stays on screen.
  rule: acp/prompt-turn
  steps:
    - prompt: Explain.
    - say: The first half
    - fail: { code: -32603, message: The stream was cut. }
    - shows: { answer: The first half, turn: failed }

- id: cancel/accepts-last-updates
  level: should
  summary: Updates between the cancel and its response are applied.
  rule: acp/prompt-turn#cancellation
  steps:
    - prompt: Run the tests.
    - update: { sessionUpdate: tool_call, toolCallId: c1, title: npm test, status: in_progress }
    - user: { do: cancel }
    - client: session/cancel
    - update: { sessionUpdate: tool_call_update, toolCallId: c1, status: failed }
    - end: cancelled
    - shows: { cards: [{ status: failed }] }

- id: cancel/then-prompt
  level: must
  summary: A session takes another prompt after a cancelled one.
  rule: acp/prompt-turn#cancellation
  steps:
    - prompt: Count to a million.
    - user: { do: cancel }
    - client: session/cancel
    - end: cancelled
    - ready: { turn: cancelled }
    - prompt: Count to two.
    - say: "One, two."
    - end: end_turn
    - shows: { answer: "One, two." }

- id: cancel/loses-the-race
  level: should
  summary: A turn that finished before the cancel arrived ends normally.
  rule: acp/prompt-turn#cancellation
  steps:
    [
      prompt: Hi,
      user: { do: cancel },
      client: session/cancel,
      say: Hello.,
      end: end_turn,
      shows: { answer: Hello., turn: end_turn },
    ]

- id: death/during-a-turn
  level: must
  summary: The turn fails, and keeps its text, when the agent's process ends.
  rule: acp/transports
  steps:
    - prompt: Explain.
    - say: The first half
    - ready: { answer: The first half }
    - exit: true
    - shows: { turn: failed, answer: The first half }

- id: death/inside-a-frame
  level: must
  summary: Half a frame before the end of the stream is not shown, and the turn fails.
  rule: acp/transports
  steps:
    - prompt: Explain.
    - raw: '{"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"'
    - exit: true
    - shows: { turn: failed, answer: "" }

- id: death/before-initialize
  level: must
  summary: An agent that ends without answering `initialize` is reported as gone.
  rule: acp/initialization
  from: nothing
  steps: [user: { do: start }, client: initialize, exit: true, shows: { connection: closed }]

- id: death/while-idle
  level: should
  summary: The client notices that an idle agent has ended.
  rule: acp/transports
  steps: [exit: true, shows: { connection: closed }]
