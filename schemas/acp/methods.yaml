# yaml-language-server: $schema=../meta/acp-methods.schema.json
- method: initialize
  side: agent
  summary: Agrees on protocol 1 and exchanges capabilities. Every other request needs it first.
  params: { $ref: "sdk#/$defs/InitializeRequest" }
  result: { $ref: "sdk#/$defs/InitializeResponse" }
  errors: [dsh_unavailable]
  examples:
    - params:
        protocolVersion: 1
        clientCapabilities: { terminal: true }
        clientInfo: { name: my-editor, version: 1.0.0 }
      result: { protocolVersion: 1 }

- method: authenticate
  side: agent
  summary: Succeeds once dsh has a key. `dsh-bridge login` stores one.
  params: { $ref: "sdk#/$defs/AuthenticateRequest" }
  result: { $ref: "sdk#/$defs/AuthenticateResponse" }
  errors: [auth_required]
  examples:
    - params: { methodId: deepseek-api-key }
      result: {}

- method: auth/status
  side: agent
  summary: Whether dsh has a key or an account, and where it comes from.
  params: { $ref: "sdk#/$defs/AuthStatusRequest" }
  result: { $ref: "sdk#/$defs/AuthStatusResponse" }
  advertises: { agentCapabilities: { auth: { status: {} } } }
  examples:
    - params: {}
      result: { state: authenticated }

- method: logout
  side: agent
  summary: Removes the stored DeepSeek key. A key in the environment or in a `.env` file stays.
  params: { $ref: "sdk#/$defs/LogoutRequest" }
  result: { $ref: "sdk#/$defs/LogoutResponse" }
  advertises: { agentCapabilities: { auth: { logout: {} } } }
  examples:
    - params: {}
      result: {}

- method: session/new
  side: agent
  summary: >-
    Opens a session. dsh stores nothing, and no MCP server starts, before the first prompt.
    `systemPrompt`, or `_meta.systemPrompt` as text or `{ append }`, is added to dsh's own and stays with the session.
  params: { $ref: "sdk#/$defs/NewSessionRequest" }
  result: { $ref: "sdk#/$defs/NewSessionResponse" }
  advertises:
    agentCapabilities:
      mcpCapabilities: { http: true }
      sessionCapabilities: { additionalDirectories: {}, systemPrompt: {} }
  errors: [mode_not_found, model_not_found, model_ambiguous, unsupported_content]
  examples:
    - params: { cwd: $cwd, mcpServers: [] }
      result: { sessionId: $session }
    - params:
        cwd: $cwd
        additionalDirectories: [$cwd]
        mcpServers: [{ name: docs, command: docs-server, args: [--stdio], env: [] }]
      result: { sessionId: $session }

- method: session/load
  side: agent
  summary: Replays a session and follows it from then on. It takes no lock before the next prompt.
  params: { $ref: "sdk#/$defs/LoadSessionRequest" }
  result: { $ref: "sdk#/$defs/LoadSessionResponse" }
  advertises: { agentCapabilities: { loadSession: true } }
  errors: [session_not_found]
  examples:
    - params: { sessionId: $session, cwd: $cwd, mcpServers: [] }
      result: {}

- method: session/resume
  side: agent
  summary: Like `session/load`, without the replay.
  params: { $ref: "sdk#/$defs/ResumeSessionRequest" }
  result: { $ref: "sdk#/$defs/ResumeSessionResponse" }
  advertises: { agentCapabilities: { sessionCapabilities: { resume: {} } } }
  errors: [session_not_found]
  examples:
    - params: { sessionId: $session, cwd: $cwd }
      result: {}

- method: session/fork
  side: agent
  summary: >-
    Copies a session's finished turns and its pickers into a new session. `_meta: { rewind: 2 }` leaves out the last two
    prompts and what followed them.
  params: { $ref: "sdk#/$defs/ForkSessionRequest" }
  result: { $ref: "sdk#/$defs/ForkSessionResponse" }
  advertises: { agentCapabilities: { sessionCapabilities: { fork: {} } } }
  errors: [session_not_found]
  examples:
    - params: { sessionId: $session, cwd: $cwd }
      result: { sessionId: $session }

- method: session/list
  side: agent
  summary: >-
    Lists sessions that have had a prompt, the most recently updated first, 100 to a page.
    Without `cwd`, a session of another project than the client's has its folder's name before its title.
  params: { $ref: "sdk#/$defs/ListSessionsRequest" }
  result: { $ref: "sdk#/$defs/ListSessionsResponse" }
  advertises: { agentCapabilities: { sessionCapabilities: { list: {} } } }
  examples:
    - params: { cwd: $cwd }
      result: { sessions: [] }

- method: session/set_title
  side: agent
  summary: Renames a session. dsh shortens a title to 80 bytes.
  params: { $ref: "sdk#/$defs/SetSessionTitleRequest" }
  result: { $ref: "sdk#/$defs/SetSessionTitleResponse" }
  advertises: { agentCapabilities: { sessionCapabilities: { title: {} } } }
  errors: [session_not_found, session_locked]
  examples:
    - params: { sessionId: $session, title: Fix the parser }
      result: { title: Fix the parser }

- method: session/close
  side: agent
  summary: Stops following a session. If no other client holds it, its turn is cancelled and saved.
  params: { $ref: "sdk#/$defs/CloseSessionRequest" }
  result: { $ref: "sdk#/$defs/CloseSessionResponse" }
  advertises: { agentCapabilities: { sessionCapabilities: { close: {} } } }
  errors: [session_not_found]
  examples:
    - params: { sessionId: $session }
      result: {}

- method: session/delete
  side: agent
  summary: Stops a session and removes it, with its subagents, from dsh's store. An unknown id is no error.
  params: { $ref: "sdk#/$defs/DeleteSessionRequest" }
  result: { $ref: "sdk#/$defs/DeleteSessionResponse" }
  advertises: { agentCapabilities: { sessionCapabilities: { delete: {} } } }
  errors: [session_locked]
  examples:
    - params: { sessionId: $session }
      result: {}

- method: session/prompt
  side: agent
  summary: >-
    Runs a turn or a slash command, and answers when its subagents and goal rounds have finished too.
    A prompt sent during a turn waits for it.
  params: { $ref: "sdk#/$defs/PromptRequest" }
  result: { $ref: "sdk#/$defs/PromptResponse" }
  advertises: { agentCapabilities: { promptCapabilities: { image: true, embeddedContext: true } } }
  errors:
    - session_not_found
    - session_locked
    - session_busy
    - unsupported_content
    - auth_required
    - model_failed
    - turn_failed
  examples:
    - params:
        sessionId: $session
        prompt:
          - { type: text, text: Explain this file. }
          - { type: resource_link, name: main.py, uri: "file:///project/main.py" }
      result: { stopReason: end_turn }

- method: _session/steering
  side: agent
  summary: Adds a message to the running turn, which reads it at its next step.
  params: { $ref: "extensions#/$defs/SteeringRequest" }
  result: { $ref: "extensions#/$defs/SteeringResponse" }
  advertises: { _meta: { steering: { supported: true } } }
  errors: [session_not_found, unsupported_content]
  examples:
    - params:
        sessionId: $session
        prompt: [{ type: text, text: Use tabs. }]
        _meta: { steering: { idleBehavior: promptRequired } }
      result: { outcome: promptRequired, reason: noRunningTurn }

- method: session/cancel
  side: agent
  summary: Stops the turn and its subagents, and drops this client's waiting prompts.
  params: { $ref: "sdk#/$defs/CancelNotification" }
  examples:
    - params: { sessionId: $session }

- method: session/set_config_option
  side: agent
  summary: Sets a picker, which is `mode` (also called `permission`), `model`, `thought_level` or `preset`.
  params: { $ref: "sdk#/$defs/SetSessionConfigOptionRequest" }
  result: { $ref: "sdk#/$defs/SetSessionConfigOptionResponse" }
  errors:
    - session_not_found
    - permission_not_found
    - model_not_found
    - model_ambiguous
    - effort_not_supported
    - mode_not_found
    - mode_locked
  examples:
    - params: { sessionId: $session, configId: thought_level, value: low }
      result: { configOptions: [] }

- method: session/set_mode
  side: agent
  summary: Sets the mode picker. `execute` leaves plan mode.
  params: { $ref: "sdk#/$defs/SetSessionModeRequest" }
  result: { $ref: "sdk#/$defs/SetSessionModeResponse" }
  errors: [session_not_found, permission_not_found]
  examples:
    - params: { sessionId: $session, modeId: plan }
      result: {}

- method: session/set_model
  side: agent
  summary: Sets the model picker, for clients on SDK 0.17 such as Paseo.
  params: { $ref: "extensions#/$defs/SetSessionModelRequest" }
  result: { $ref: "extensions#/$defs/SetSessionModelResponse" }
  errors: [session_not_found, model_not_found, model_ambiguous]
  examples:
    - params: { sessionId: $session, modelId: deepseek-official/deepseek-v4-pro }
      result: {}

- method: session/update
  side: client
  summary: Everything that happens in a session, in order, and before the response that it belongs to.
  params: { $ref: "sdk#/$defs/SessionNotification" }
  examples:
    - params:
        sessionId: $session
        update: { sessionUpdate: agent_message_chunk, content: { type: text, text: Hello } }

- method: session/request_permission
  side: client
  summary: Asks to approve a call that already has a card, and shows its command or diff.
  params: { $ref: "sdk#/$defs/RequestPermissionRequest" }
  result: { $ref: "sdk#/$defs/RequestPermissionResponse" }
  examples:
    - params:
        sessionId: $session
        toolCall: { toolCallId: call_1, title: npm install, kind: execute }
        options:
          - { optionId: allow_once, name: Allow once, kind: allow_once }
          - { optionId: reject_once, name: Reject, kind: reject_once }
      result: { outcome: { outcome: selected, optionId: allow_once } }

- method: elicitation/create
  side: client
  summary: Shows the model's questions, or a plan for review, as a form tied to its card.
  params: { $ref: "sdk#/$defs/CreateElicitationRequest" }
  result: { $ref: "sdk#/$defs/CreateElicitationResponse" }
  needs: forms
  examples:
    - params:
        mode: form
        sessionId: $session
        toolCallId: call_1
        message: Which database?
        requestedSchema: { type: object, properties: { answer_1: { type: string } } }
      result: { action: accept, content: { answer_1: SQLite } }

- method: auth/status_update
  side: client
  summary: The answer to `auth/status` has changed. Only a client that has asked for it is told.
  params: { $ref: "sdk#/$defs/AuthStatusUpdateNotification" }
  examples:
    - params: { state: authenticated, accounts: [{ label: DeepSeek API key }] }

- method: fs/read_text_file
  side: client
  summary: Asks for a file in the project before the agent reads or edits it. After an error, or `editor_seconds` of silence, the disk is used.
  params: { $ref: "sdk#/$defs/ReadTextFileRequest" }
  result: { $ref: "sdk#/$defs/ReadTextFileResponse" }
  needs: readsBuffers
  examples:
    - params: { sessionId: $session, path: /project/a.py }
      result: { content: "x = 1\n" }

- method: fs/write_text_file
  side: client
  summary: Makes an edit that the sandbox and the user have allowed. If the file is not saved within `editor_seconds`, it is written to the disk.
  params: { $ref: "sdk#/$defs/WriteTextFileRequest" }
  result: { $ref: "sdk#/$defs/WriteTextFileResponse" }
  needs: writesBuffers
  examples:
    - params: { sessionId: $session, path: /project/a.py, content: "x = 2\n" }
      result: {}

- method: $/cancel_request
  side: client
  summary: >-
    Withdraws a permission request or a form whose turn was cancelled.
    A client may send it too, to cancel one prompt.
  params: { $ref: "sdk#/$defs/CancelRequestNotification" }
  examples:
    - params: { requestId: 3 }
