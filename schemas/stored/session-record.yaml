# yaml-language-server: $schema=../meta/stored.schema.json
summary: What dsh's log cannot hold about a session. It is under `drafts` until the session's first prompt.
path: "{drafts,sessions}/<session id>.json"
version: 1
schema:
  type: object
  required: [cwd, choices, seq]
  properties:
    cwd: { type: string }
    choices: { $ref: "#/$defs/Choices" }
    seq:
      description: The last event of dsh's log that `choices` takes into account.
      type: integer
    passingModel:
      description: The model lent to the run in progress. Its requests in the log are not a choice of the user's.
      $ref: "#/$defs/Model"
    writerPid:
      description: The process that has the agent open, or had it when it crashed.
      type: integer
    title: { description: A title given before dsh stored the session., type: string }
    notices:
      description: What the model has yet to be told.
      type: array
      items: { type: string }
$defs:
  Model:
    type: object
    required: [provider, model]
    properties:
      provider: { type: string }
      model: { type: string }
      reasoningEffort: { type: string }
  Choices:
    description: What a user has picked for a session.
    type: object
    required: [preset, model, permission, asksFirst, isPlanning, extraRoots]
    properties:
      preset: { type: string }
      model: { $ref: "#/$defs/Model" }
      permission:
        description: One of dsh's permission levels. Plan mode leaves it alone, and so gives it back.
        type: string
      asksFirst:
        description: Whether each edit and command is approved first. It goes with `workspace-write`.
        type: boolean
      isPlanning: { type: boolean }
      systemPrompt: { description: What a client added to dsh's own system prompt., type: string }
      extraRoots:
        description: Folders that are writable in every run. A client may bring more for its own.
        type: array
        items: { type: string }
example:
  cwd: /work/shop
  seq: 41
  choices:
    preset: standard
    model: { provider: deepseek-official, model: deepseek-flash }
    permission: workspace-write
    asksFirst: true
    isPlanning: false
    extraRoots: []
