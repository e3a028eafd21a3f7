# yaml-language-server: $schema=../meta/case-vocabulary.schema.json
rules:
  acp: https://agentclientprotocol.com/protocol/v1/draft
  rfd: https://agentclientprotocol.com/rfds
  mcp: https://modelcontextprotocol.io/specification/2025-11-25
  jsonrpc: https://www.jsonrpc.org

acp:
  actions:
    start:
      summary: Launch `command`, a list of words, as the agent for the folder `cwd`, and initialize it.
      fields: [command, cwd]
      case:
        method: initialize
        rule: acp/initialization
        from: nothing
        with: { protocolVersion: 1 }
        after: [shows: { connection: ready }]
    new:
      summary: Open a new session in that folder.
      case:
        method: session/new
        rule: acp/session-setup#creating-a-session
        from: connected
        with: { cwd: $cwd }
        after: &usable [ready: { turn: idle }, prompt: Hi, end: end_turn]
    prompt:
      summary: Send `text`.
      fields: [sessionId, text]
      case:
        method: session/prompt
        rule: acp/prompt-turn#1-user-message
        with: { prompt: { $has: { type: text, text: $text } } }
        after: [shows: { prompts: $text }]
    cancel:
      summary: Stop the running turn.
      fields: [sessionId]
      case:
        method: session/cancel
        rule: acp/prompt-turn#cancellation
        before: [prompt: Count to a million.]
        after: [end: cancelled, ready: { turn: cancelled }]
    choose:
      summary: Pick the option `optionId` of the oldest open permission request.
      fields: [sessionId, optionId]
    submit:
      summary: Fill in the open form with `content`, and send it.
      fields: [sessionId, content]
    decline:
      summary: Decline the open form.
      fields: [sessionId]
    steer:
      summary: Add `text` to the running turn.
      fields: [sessionId, text]
      case:
        method: _session/steering
        rule: acp/extensibility
        before: [prompt: Format the file.]
        with: { prompt: { $has: { type: text, text: $text } } }
        result: { outcome: injected, reason: null }
        after: [end: end_turn]
    load:
      summary: Open a stored session with its history.
      fields: [sessionId]
      case:
        {
          method: session/load,
          rule: acp/session-setup#loading-sessions,
          from: connected,
          with: { cwd: $cwd },
          after: *usable,
        }
    resume:
      summary: Open a stored session without its history.
      fields: [sessionId]
      case:
        {
          method: session/resume,
          rule: acp/session-setup,
          from: connected,
          with: { cwd: $cwd },
          after: *usable,
        }
    fork:
      summary: Copy a session, and open the copy.
      fields: [sessionId]
      case:
        method: session/fork
        rule: acp/session-setup
        with: { cwd: $cwd }
        result: { sessionId: copy }
        after:
          [
            { ready: { turn: idle }, session: copy },
            { prompt: Hi, session: copy },
            { end: end_turn, session: copy },
          ]
    list:
      summary: Open the list of stored sessions, and scroll to its end.
      case:
        method: session/list
        rule: acp/session-list
        from: connected
        result: { sessions: [{ sessionId: old, cwd: $cwd, title: Fix the parser }] }
        after: [shows: { history: [Fix the parser] }]
    rename:
      summary: Give a session the `title`.
      fields: [sessionId, title]
      case:
        method: session/set_title
        rule: acp/session-titles#setting-a-title
        after:
          [update: { sessionUpdate: session_info_update, title: $title }, shows: { title: $title }]
    close:
      summary: Close a session.
      fields: [sessionId]
      case: { method: session/close, rule: acp/session-setup, harmless: [session_not_found] }
    delete:
      summary: Delete a session.
      fields: [sessionId]
      case: { method: session/delete, rule: acp/session-delete, harmless: [session_not_found] }
    set_option:
      summary: Pick `value` in the config option `configId`.
      fields: [sessionId, configId, value]
      case:
        method: session/set_config_option
        rule: acp/session-config-options
        result:
          configOptions:
            [
              {
                id: $configId,
                name: Picker,
                type: select,
                currentValue: $value,
                options: [{ value: $value, name: Picked }],
              },
            ]
        after: [shows: { options: [{ id: $configId, value: $value }] }]
    set_mode:
      summary: Pick `modeId` among the session's `modes`.
      fields: [sessionId, modeId]
      case: { method: session/set_mode, rule: acp/session-modes, after: [shows: { mode: $modeId }] }
    set_model:
      summary: Pick `modelId` among the session's `models`.
      fields: [sessionId, modelId]
      case:
        {
          method: session/set_model,
          rule: acp/session-config-options,
          after: [shows: { model: $modelId }],
        }
    sign_in:
      summary: Sign in with the method `methodId`.
      fields: [methodId]
      case: { method: authenticate, rule: acp/authentication, from: connected }
    sign_out:
      summary: Sign out.
      case: { method: logout, rule: acp/authentication, from: connected }
    account:
      summary: Look up whether the user is signed in.
      case:
        method: auth/status
        rule: acp/authentication#querying-the-status
        from: connected
        after: [shows: { account: authenticated }]

  shows:
    connection: "`starting`, then `ready` once initialized, and `closed` once the agent is gone."
    error: The text of the latest error, whichever request it came from.
    turn: Absent until the session is open. Then `idle`, `running`, the last stop reason, or `failed`.
    prompts: All of the user's text, typed or replayed, joined.
    answer: All of the agent's text, joined.
    thought: All of the agent's reasoning, joined.
    order: The thread's blocks, each `user`, `agent`, `thought` or `tool`. Chunks of one kind in a row are one block.
    cards.title: "`cards` lists the tool calls, oldest first. This is a card's title."
    cards.kind: Its kind.
    cards.status: Its status.
    cards.text: The text of its content, joined.
    cards.diffs: Its diffs, each `{path, oldText, newText}`.
    cards.locations: Its locations, each `{path, line}`.
    cards.terminal: The output in its terminal.
    cards.exit: The exit code of its terminal, or the signal.
    permissions: The open permission requests, oldest first, each `{title, options, diffs}`. `options` are names.
    form: The open form, as `{message, fields}`. `fields` are property names.
    plan: The entries of all plans, each `{content, status}`.
    commands: The names in the slash command menu.
    mode: The id of the current mode.
    model: The id of the current model, from `models`.
    options: The config options in order, each `{id, value}`.
    title: The session's title.
    usage: Context use, as `{used, size}`.
    notices: The titles of the notices.
    compactions: The status of each compaction.
    subagents: The title of each subagent. Its own thread is the view of its session id.
    history: The titles in the list of stored sessions.
    account: The state that `auth/status` or `auth/status_update` last gave.

  capabilities: {}

  usual:
    initialize:
      protocolVersion: 1
      agentInfo: { name: dsh-bridge-contract, version: "1" }
      authMethods: [{ id: deepseek-api-key, name: Enter a DeepSeek API key }]
    session/new:
      sessionId: $session
      modes:
        currentModeId: workspace-write
        availableModes: [{ id: workspace-write, name: Workspace write }, { id: plan, name: Plan }]
      models:
        currentModelId: deepseek-official/deepseek-flash
        availableModels:
          - { modelId: deepseek-official/deepseek-flash, name: Flash }
          - { modelId: deepseek-official/deepseek-v4-pro, name: Pro }
      configOptions:
        - id: mode
          name: Mode
          category: mode
          type: select
          currentValue: workspace-write
          options: [{ value: workspace-write, name: Workspace write }, { value: plan, name: Plan }]
        - id: thought_level
          name: Thinking
          category: thought_level
          type: select
          currentValue: high
          options: [{ value: low, name: Low }, { value: high, name: High }]

  openings:
    connected: [user: { do: start }, client: initialize, usual: {}, ready: { connection: ready }]
    ready: [user: { do: new }, client: session/new, usual: {}, ready: { turn: idle }]

mcp:
  actions:
    start:
      summary: Launch `command`, a list of words, as a stdio server in the folder `cwd`, connect, and list its tools.
      fields: [command, cwd]
    call:
      summary: Call the tool `name` with `arguments`, as the model would.
      fields: [name, arguments]
    cancel:
      summary: Interrupt the latest call.
    submit:
      summary: Fill in the open form with `content`, and send it.
      fields: [content]
    decline:
      summary: Decline the open form.

  shows:
    connection: "`starting`, then `ready` once the tools are listed, and `closed` once the server is gone."
    tools: The names of the tools that the model is offered.
    calls.status: "`calls` lists the calls, oldest first. A call is `running`, `done`, `failed` or `cancelled`."
    calls.text: The text of its result or error, as the model gets it.
    calls.structured: Its structured result.
    calls.progress: The message of its latest progress notification.
    form: The open form, as `{message, fields}`. `fields` are property names.

  capabilities:
    elicitation: { elicitation: {} }

  usual:
    initialize:
      protocolVersion: $version
      capabilities: { tools: {} }
      serverInfo: { name: dsh-bridge-contract, version: "1" }
    ping: {}

  openings:
    connected: [user: { do: start }, client: initialize, usual: {}]
    ready: [ready: { connection: ready }]
