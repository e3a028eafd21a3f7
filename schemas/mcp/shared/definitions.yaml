# yaml-language-server: $schema=../../meta/mcp-definitions.schema.json
# Shapes here and in the tools' files are JSON Schema, with these shorthands:
#   `properties` implies `type: object`. Without `required`, all but the `optional` ones are required.
#   `include` takes in other definitions' properties. `includeOptional` does so and requires none.
#   `nullable: true` also allows null.
# Clients get every shape inlined, since some drop a tool over a `$ref` or a union.

SessionId:
  {
    type: string,
    minLength: 1,
    description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
  }
RequestId:
  {
    type: string,
    minLength: 1,
    description: The request_id that dsh_send_message or dsh_run returned.,
  }
TurnNumber: { type: integer, minimum: 0, description: "A turn's number, from 1." }
Timeout:
  type: number
  minimum: 1
  maximum: 600
  default: 50
  description: Seconds to wait. The work goes on afterwards. Keep it below your own limit for a tool call.
Task:
  {
    type: string,
    pattern: "\\S",
    description: "What dsh should do. It sees none of your context, so say all that it needs.",
  }
Effort:
  {
    type: string,
    minLength: 1,
    description: "One of the model's efforts in dsh_list_models, such as off, low, high or max.",
  }
Status:
  type: string
  enum: [running, waiting_for_answer, idle, cold]
  description: "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message."

ModelArguments:
  required: []
  properties:
    model:
      {
        type: string,
        minLength: 1,
        description: "An id, name or alias from dsh_list_models, such as deepseek/flash.",
      }
    provider:
      { type: string, minLength: 1, description: "With `model`, when several providers have it." }
    reasoning_effort: { $ref: Effort }

SessionArguments:
  include: [ModelArguments]
  required: []
  properties:
    workspace:
      {
        type: string,
        minLength: 1,
        maxLength: 4096,
        description: The absolute path of the folder to work in. It is created if missing. Give this or workspace_id.,
      }
    workspace_id: { type: string, minLength: 1, description: From dsh_list_workspaces. }
    mode:
      {
        type: string,
        minLength: 1,
        description: "The set of tools, from dsh_list_modes. By default, standard.",
      }
    permission:
      {
        type: string,
        minLength: 1,
        description: "From dsh_list_permissions, such as read-only. By default, workspace-write.",
      }
    register_workspace:
      {
        type: boolean,
        description: "Whether the folder joins dsh_list_workspaces. By default it does, unless writable_roots is given.",
      }
    writable_roots:
      type: array
      maxItems: 32
      items: { type: string, minLength: 1, maxLength: 4096 }
      description: Absolute paths of other existing folders that may be written. Needs `workspace`.

ModelChoice:
  properties:
    provider: { type: string }
    model: { type: string }
    reasoning_effort: { type: string, nullable: true }

Permission:
  properties:
    preset: { type: string }
    sandbox: { type: string }
    approval: { type: string }

SessionFacts:
  properties:
    session_id: { type: string }
    workspace_id: { type: string, nullable: true }
    workspace: { type: string }
    sandbox_root: { type: string }
    writable_roots: { type: array, items: { type: string } }
    registered_workspace: { type: boolean }
    sandbox_scope:
      {
        type: string,
        enum: [workspace, exact],
        description: "`exact` is the workspace and writable_roots, and no folder around them.",
      }
    mode: { type: string }
    agent_preset: { type: string, description: The same as `mode`. }
    model: { $ref: ModelChoice }
    permission: { $ref: Permission }

TurnError:
  properties:
    message: { type: string }
    code: { type: string }
    status: { type: integer, nullable: true }
    http_status: { type: integer, nullable: true, description: The same as `status`. }

Usage:
  properties:
    input_tokens: { type: integer, description: Uncached input only. }
    output_tokens: { type: integer }
    cache_read_tokens: { type: integer }
    cache_write_tokens: { type: integer }
    total_tokens: { type: integer }

ActiveTool:
  properties:
    call_id: { type: string }
    name: { type: string }
    started_at: { type: string }
    seq: { type: integer }
    elapsed_ms: { type: integer }

Denial:
  properties:
    tool: { type: string }
    reason: { type: string }

TurnSummary:
  properties:
    turn: { type: integer, nullable: true }
    open: { type: boolean }
    finish_reason:
      type: string
      nullable: true
      description: completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
    ok: { type: boolean, nullable: true }
    outcome: { type: string, enum: [success, failure, stopped, incomplete, running, none] }
    error: { $ref: TurnError, nullable: true }
    usage: { $ref: Usage }
    tool_calls: { type: integer }
    tool_errors: { type: integer }
    duration_ms: { type: integer, nullable: true }
    ended_at: { type: string, nullable: true }
    request_id: { type: string, nullable: true }

TurnResult:
  include: [TurnSummary]
  properties:
    reply: { type: string, description: "The last text that dsh wrote, up to 40,000 characters." }
    reply_truncated: { type: boolean, description: dsh_get_messages has the rest. }
    turn_count:
      {
        type: integer,
        description: Above 1 when subagents or a goal carried the message on into later turns.,
      }
    denied:
      {
        type: array,
        items: { $ref: Denial },
        description: "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
      }
    abort_reason: { nullable: true, properties: { kind: { type: string } } }
    stopped: { type: boolean }
    interrupted: { type: boolean }
    assistant_messages: { type: integer }
    started_at: { type: string, nullable: true }
    last_event_at: { type: string, nullable: true }
    start_seq: { type: integer, nullable: true }
    end_seq: { type: integer, nullable: true }
    active_tools: { type: array, items: { $ref: ActiveTool } }

Liveness:
  properties:
    session_id: { type: string }
    status: { $ref: Status }
    running: { type: boolean }
    waiting_for_answer: { type: boolean }
    waiting_for_approval:
      {
        type: boolean,
        description: The person is being asked. Call dsh_wait so that your client can show the request.,
      }
    pending_question_count: { type: integer }
    open_question_count: { type: integer }

Batch:
  properties:
    call_id: { type: string }
    state: { type: string, enum: [open] }
    answerable: { type: boolean, description: False while it is put to someone in an editor. }
    questions:
      type: array
      items:
        optional: [header, detail]
        properties:
          id: { type: string }
          header: { type: string }
          question: { type: string }
          detail: { type: string }
          multi_select: { type: boolean }
          options:
            type: array
            items:
              optional: [description]
              properties:
                id: { type: string, description: The same as `label`. }
                index: { type: integer }
                label: { type: string }
                description: { type: string }

WaitResult:
  include: [Liveness]
  includeOptional: [TurnResult]
  optional: [next]
  properties:
    event: { type: string, enum: [turn_end, question, timeout, idle, cold] }
    pending: { type: boolean, description: The work is not over. }
    timed_out: { type: boolean }
    next: { type: string, description: What to call now. }
    since: { type: integer }
    cursor: { type: integer, description: The `since` of the next dsh_wait. }
    last_seq: { type: integer }
    waited_ms: { type: integer }
    waited_seconds: { type: number }
    pending_questions: { type: array, items: { $ref: Batch } }

SendResult:
  include: [WaitResult]
  optional: [event]
  properties:
    accepted: { type: boolean }
    request_id: { type: string }
    message_seen: { type: boolean, description: Whether dsh has begun on the message. }

Queue:
  properties:
    next_turn: { type: integer }
    next_step: { type: integer }
    total: { type: integer }
    messages:
      description: The first 20.
      type: array
      items:
        properties:
          target: { type: string, enum: [next_turn, next_step] }
          message_id: { type: string }
          request_id: { type: string }
          source: { type: string }
          via: { type: string }
          sent_at: { type: string }
          mode: { type: string, enum: [queue, steer] }
          preview: { type: string }

SessionStatus:
  include: [Liveness]
  properties:
    summary: { type: string }
    archived: { type: boolean }
    last_event_at: { type: string, nullable: true }
    last_event_type: { type: string, nullable: true }
    activity:
      properties:
        turn: { type: integer, nullable: true }
        open: { type: boolean }
        running: { type: boolean }
        started_at: { type: string, nullable: true }
        elapsed_ms: { type: integer, nullable: true }
        tool_calls: { type: integer }
        tool_errors: { type: integer }
        current_tool: { type: string, nullable: true }
        active_tools: { type: array, items: { $ref: ActiveTool } }
        last_event_at: { type: string, nullable: true }
        last_event_type: { type: string, nullable: true }
        last_event_age_ms: { type: integer, nullable: true }
    queue: { $ref: Queue }
    last_turn: { $ref: TurnSummary, nullable: true, description: The latest turn that has ended. }

Message:
  optional: [request_id, next_text_offset]
  properties:
    role: { type: string, enum: [user, assistant] }
    seq: { type: integer }
    time: { type: string }
    text: { type: string }
    request_id: { type: string }
    next_text_offset:
      {
        type: integer,
        description: "The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.",
      }

ChangedFiles:
  properties:
    files_changed:
      description: The first 200.
      type: array
      items:
        properties:
          path: { type: string, description: "From the workspace, or absolute if outside it." }
          change: { type: string, enum: [created, modified] }
    files_changed_total: { type: integer }
    commands_run:
      {
        type: integer,
        description: Shell commands and other tools whose changes to files cannot be seen.,
      }
    changes_note: { type: string }
