# yaml-language-server: $schema=../meta/acp-extensions.schema.json
definitions:
  SessionModelState:
    description: The model picker as SDK 0.17, and so Paseo, reads it.
    type: object
    required: [currentModelId, availableModels]
    properties:
      currentModelId: { type: string }
      availableModels:
        type: array
        items:
          type: object
          required: [modelId, name]
          properties:
            modelId: { type: string }
            name: { type: string }
            description: { type: string }
  SetSessionModelRequest:
    type: object
    required: [sessionId, modelId]
    properties:
      sessionId: { $ref: "sdk#/$defs/SessionId" }
      modelId: { type: string }
  SetSessionModelResponse: { type: object, properties: {} }
  SteeringRequest:
    type: object
    required: [sessionId, prompt]
    properties:
      sessionId: { $ref: "sdk#/$defs/SessionId" }
      prompt: { type: array, items: { $ref: "sdk#/$defs/ContentBlock" } }
      _meta:
        type: [object, "null"]
        x-deserialize-default-on-error: true
        properties:
          steering:
            type: object
            properties:
              idleBehavior:
                description: With `promptRequired`, an idle session does not take the message.
                type: string
  SteeringResponse:
    type: object
    required: [outcome]
    properties:
      outcome: { enum: [injected, startedNewTurn, promptRequired] }
      reason: { const: noRunningTurn }
  TerminalMeta:
    description: Zed's display-only terminals.
    type: object
    properties:
      terminal_info:
        type: object
        required: [terminal_id]
        properties: { terminal_id: { type: string }, cwd: { type: string } }
      terminal_output:
        type: object
        required: [terminal_id, data]
        properties: { terminal_id: { type: string }, data: { type: string } }
      terminal_exit:
        type: object
        required: [terminal_id]
        properties:
          terminal_id: { type: string }
          exit_code: { type: [integer, "null"] }
          signal: { type: [string, "null"] }

fields:
  NewSessionResponse: &models
    models: { $ref: "extensions#/$defs/SessionModelState" }
  LoadSessionResponse: *models
  ResumeSessionResponse: *models
  ForkSessionResponse: *models
  ToolCall: &terminal
    _meta: { $ref: "extensions#/$defs/TerminalMeta" }
  ToolCallUpdate: *terminal
