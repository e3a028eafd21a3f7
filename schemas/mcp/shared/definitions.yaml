# yaml-language-server: $schema=../../meta/mcp-definitions.schema.json
# Shapes here and in the tools' files are JSON Schema, with these shorthands:
#   `properties` implies `type: object`. Without `required`, all but the `optional` ones are required.
#   `include` takes in other definitions' properties. `includeOptional` does so and requires none.
#   `nullable: true` also allows null.
#   `essential` keeps a field under `--tools essential`. Its value is true, or a shorter description.
#     An essential object is kept whole, unless some of its own fields are marked.
#   `usual` is a value that says nothing new. An essential result leaves it out, as it does null.
# Clients get every shape inlined, since some drop a tool over a `$ref` or a union.

SessionId:
  {
    type: string,
    minLength: 1,
    essential: From dsh_run.,
    description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
  }
ItsSessionId:
  {
    type: string,
    essential: true,
    description: The session's id. It keeps working after a restart.,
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
    essential: true,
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
Title: { type: string, nullable: true, description: "The session's title, once it has one." }
Workspace: { type: string, description: The absolute path of the session's folder. }
Archived: { type: boolean, description: Whether the session is archived. }
Blank: { type: boolean, description: True if the session has had no message. }
HasMore: { type: boolean, description: Whether there is another page. }
NextCursor:
  {
    type: string,
    nullable: true,
    description: The `cursor` that gives the next page. Null on the last one.,
  }
LastSeq:
  { type: integer, description: "The number of the session's latest event, or -1 if it has none." }
LastEventAt:
  { type: string, nullable: true, description: "When the latest event happened, in ISO 8601." }
LastEventType:
  { type: string, nullable: true, description: "The latest event's type, such as tool/call." }
ClientId: { type: string, description: The id that the bridge gave you as a client. }

ModelArguments:
  required: []
  properties:
    model:
      {
        type: string,
        minLength: 1,
        essential: "Such as deepseek/flash or deepseek/pro.",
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
      type: string
      minLength: 1
      maxLength: 4096
      essential: The absolute path of the folder to work in.
      description: The absolute path of the folder to work in. It is created if missing. Give this or workspace_id.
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
        essential: "read-only, or workspace-write (the default).",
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
  description: The model that answers.
  properties:
    model: { type: string, description: The model's id. }
    provider: { type: string, description: The provider's id. }
    reasoning_effort:
      { type: string, nullable: true, description: Null for a model that has no efforts. }

Permission:
  description: What the session may do.
  properties:
    preset: { type: string, description: "The level's name, as in dsh_list_permissions." }
    sandbox:
      {
        type: string,
        description: "What may be written: read-only, workspace-write or danger-full-access.",
      }
    approval:
      { type: string, description: "`ask` if dsh may ask for more than that, and `never` if not." }

SessionFacts:
  properties:
    session_id: { $ref: ItsSessionId }
    workspace: { $ref: Workspace }
    model: { $ref: ModelChoice }
    permission: { $ref: Permission }
    mode: { type: string, description: "The set of tools, as in dsh_list_modes." }
    writable_roots:
      { type: array, items: { type: string }, description: Other folders that may be written. }
    workspace_id:
      {
        type: string,
        nullable: true,
        description: "The folder's id in dsh_list_workspaces, if it is there.",
      }
    registered_workspace:
      { type: boolean, description: Whether the folder is in dsh_list_workspaces. }
    sandbox_scope:
      {
        type: string,
        enum: [workspace, exact],
        description: "`exact` is the workspace and writable_roots, and no folder around them.",
      }
    sandbox_root: { type: string, description: The same as `workspace`. }
    agent_preset: { type: string, description: The same as `mode`. }

TurnError:
  description: Why the work failed.
  properties:
    message: { type: string, essential: true, description: What went wrong. }
    code:
      { type: string, essential: true, description: "dsh's code for it, such as AUTH or QUOTA." }
    status: { type: integer, nullable: true, description: The provider's HTTP status. }
    http_status: { type: integer, nullable: true, description: The same as `status`. }

Usage:
  description: "The tokens that dsh's model used, subagents included."
  properties:
    total_tokens: { type: integer, essential: true, description: The sum of the other four. }
    input_tokens: { type: integer, description: Uncached input only. }
    output_tokens: { type: integer, description: What the model wrote. }
    cache_read_tokens: { type: integer, description: Input that the provider had cached. }
    cache_write_tokens: { type: integer, description: Input that the provider added to its cache. }

ActiveTools:
  description: The first 20 of dsh's tool calls that are under way.
  type: array
  items: { $ref: ActiveTool }
ActiveTool:
  properties:
    name: { type: string, description: "The tool, such as bash." }
    elapsed_ms: { type: integer, description: How long it has run. }
    started_at: { type: string, description: "When it began, in ISO 8601." }
    call_id: { type: string, description: The call's id. }
    seq: { type: integer, description: The number of the event that began it. }

Denial:
  properties:
    tool: { type: string, description: The tool that dsh wanted to use. }
    reason: { type: string, description: Why it did not run. }

TurnSummary:
  properties:
    ok:
      {
        type: boolean,
        nullable: true,
        essential: true,
        description: Whether the work ended normally. Null until it ends.,
      }
    finish_reason:
      type: string
      nullable: true
      essential: true
      usual: completed
      description: completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
    error: { $ref: TurnError, nullable: true, essential: true }
    usage: { $ref: Usage, essential: true }
    outcome:
      {
        type: string,
        enum: [success, failure, stopped, incomplete, running, none],
        description: "The ending in one word. `none` means that there has been no turn.",
      }
    duration_ms:
      { type: integer, nullable: true, description: "How long it took, or has taken so far." }
    tool_calls: { type: integer, description: How many tools dsh called. }
    tool_errors:
      {
        type: integer,
        description: How many of those calls failed. A command that exits with an error does not count.,
      }
    turn:
      {
        type: integer,
        nullable: true,
        description: The number of its first turn. Null if it began none.,
      }
    request_id: { type: string, nullable: true, description: The message that it answers. }
    open: { type: boolean, description: True while it is queued or running. }
    ended_at: { type: string, nullable: true, description: "When it ended, in ISO 8601." }
LastTurn: { $ref: TurnSummary, nullable: true, description: The latest turn that has ended. }

TurnResult:
  include: [TurnSummary]
  properties:
    reply:
      {
        type: string,
        essential: true,
        description: "The last text that dsh wrote, up to 40,000 characters.",
      }
    reply_truncated:
      { type: boolean, essential: true, usual: false, description: dsh_get_messages has the rest. }
    denied:
      type: array
      items: { $ref: Denial }
      essential: true
      usual: []
      description: Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
    turn_count:
      {
        type: integer,
        description: Above 1 when subagents or a goal carried the message on into later turns.,
      }
    stopped: { type: boolean, description: Whether it was cancelled. }
    interrupted: { type: boolean, description: "Whether it was cancelled, or its process ended." }
    abort_reason:
      description: What cancelled it.
      nullable: true
      properties: { kind: { type: string, description: "Such as user." } }
    active_tools: { $ref: ActiveTools }
    assistant_messages: { type: integer, description: How many times the model answered. }
    started_at: { type: string, nullable: true, description: "When it began, in ISO 8601." }
    last_event_at: { $ref: LastEventAt }
    start_seq: { type: integer, nullable: true, description: The number of its first event. }
    end_seq:
      {
        type: integer,
        nullable: true,
        description: "The number of its last event, once it has ended.",
      }

Liveness:
  properties:
    session_id: { $ref: ItsSessionId }
    status: { $ref: Status }
    running: { type: boolean, description: Whether work is running or queued. }
    waiting_for_answer:
      { type: boolean, description: Whether dsh has asked a question that is still open. }
    waiting_for_approval:
      {
        type: boolean,
        essential: true,
        usual: false,
        description: The person is being asked. Call dsh_wait so that your client can show the request.,
      }
    pending_question_count: { type: integer, description: How many batches of questions are open. }
    open_question_count: { type: integer, description: The same as pending_question_count. }

Batches:
  description: "What dsh is asking, for dsh_answer_question."
  type: array
  items: { $ref: Batch }
Batch:
  properties:
    call_id: { type: string, essential: true, description: The batch's id. }
    questions:
      description: Answer them all in one call.
      essential: true
      type: array
      items:
        optional: [header, detail]
        properties:
          id: { type: string, essential: true, description: The question's id. }
          question: { type: string, essential: true, description: What dsh wants to know. }
          detail: { type: string, essential: true, description: More about it. }
          options:
            description: The answers that dsh suggests.
            essential: true
            type: array
            items:
              optional: [description]
              properties:
                label: { type: string, essential: true, description: What to put in `selected`. }
                description: { type: string, essential: true, description: What this answer means. }
                index: { type: integer, description: "Its place, from 0." }
                id: { type: string, description: The same as `label`. }
          multi_select:
            {
              type: boolean,
              essential: true,
              usual: false,
              description: Whether several options may be selected.,
            }
          header: { type: string, description: A short heading. }
    answerable:
      {
        type: boolean,
        essential: true,
        usual: true,
        description: False while it is put to someone in an editor.,
      }
    state: { type: string, enum: [open], description: Always `open`. }

WaitResult:
  include: [Liveness]
  includeOptional: [TurnResult]
  optional: [next]
  properties:
    pending: { type: boolean, essential: true, description: The work is not over. }
    next: { type: string, essential: true, description: What to call now. }
    pending_questions: { $ref: Batches, essential: true, usual: [] }
    event:
      {
        type: string,
        enum: [turn_end, question, timeout, idle, cold],
        description: What ended the wait.,
      }
    timed_out: { type: boolean, description: Whether the wait ran out while the work goes on. }
    cursor: { type: integer, description: The `since` of the next dsh_wait. }
    since: { type: integer, description: The event after which this wait looked for an ending. }
    last_seq: { $ref: LastSeq }
    waited_ms: { type: integer, description: How long this call waited. }
    waited_seconds: { type: number, description: "The same, in seconds." }

SendResult:
  include: [WaitResult]
  optional: [event]
  properties:
    request_id:
      { type: string, description: "The message's id, for dsh_wait and dsh_get_turn_result." }
    message_seen: { type: boolean, description: Whether dsh has begun on the message. }
    accepted: { type: boolean, description: Always true. A refusal is a tool error. }

Queue:
  description: Messages that dsh has not begun on.
  properties:
    total: { type: integer, description: How many there are. }
    next_turn: { type: integer, description: How many wait for a turn of their own. }
    next_step: { type: integer, description: How many will join the running turn. }
    messages:
      description: The first 20.
      type: array
      items:
        properties:
          preview: { type: string, description: The start of its text. }
          request_id: { type: string, description: Its id. }
          mode: { type: string, enum: [queue, steer], description: How it was sent. }
          sent_at: { type: string, description: "When it was sent, in ISO 8601." }
          via: { type: string, description: "`dsh_send_message`, or `acp` for an editor." }
          target:
            { type: string, enum: [next_turn, next_step], description: When dsh will read it. }
          source: { type: string, description: Always `user`. }
          message_id: { type: string, description: The same as request_id. }

SessionStatus:
  include: [Liveness]
  properties:
    summary: { type: string, description: "What the session is doing, in one line." }
    last_turn: { $ref: LastTurn }
    queue: { $ref: Queue }
    activity:
      description: "The latest turn, running or not."
      properties:
        current_tool: { type: string, nullable: true, description: The tool that is running. }
        elapsed_ms:
          {
            type: integer,
            nullable: true,
            description: "How long the turn took, or has taken so far.",
          }
        tool_calls: { type: integer, description: How many tools it has called. }
        tool_errors: { type: integer, description: How many of those calls failed. }
        active_tools: { $ref: ActiveTools }
        turn: { type: integer, nullable: true, description: Its number. }
        open: { type: boolean, description: True until it ends. }
        running: { type: boolean, description: Whether the session has work running or queued. }
        started_at: { type: string, nullable: true, description: "When it began, in ISO 8601." }
        last_event_at: { $ref: LastEventAt }
        last_event_type: { $ref: LastEventType }
        last_event_age_ms:
          { type: integer, nullable: true, description: How long ago that event was. }
    archived: { $ref: Archived }
    last_event_at: { $ref: LastEventAt }
    last_event_type: { $ref: LastEventType }

Message:
  optional: [request_id, next_text_offset]
  properties:
    role: { type: string, enum: [user, assistant], description: Who wrote it. }
    text: { type: string, description: What they wrote. }
    time: { type: string, description: "When, in ISO 8601." }
    seq: { type: integer, description: The number of its event. }
    request_id: { type: string, description: The id of a user's message. }
    next_text_offset:
      {
        type: integer,
        description: "The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.",
      }

ChangedFiles:
  properties:
    files_changed:
      description: The first 200.
      essential: true
      type: array
      items:
        optional: [from, uncertain]
        properties:
          path: { type: string, description: "From the workspace, or absolute if outside it." }
          change:
            {
              type: string,
              enum: [created, modified, deleted, renamed],
              description: What happened to it.,
            }
          from: { type: string, description: The earlier path of a file that was renamed. }
          uncertain:
            { type: boolean, description: "Someone else may have made this change, or part of it." }
    files_changed_total:
      { type: integer, essential: true, usual: 0, description: How many files changed in all. }
    commands_run:
      {
        type: integer,
        description: "How many commands, and other tools that may write anywhere, were run.",
      }
    changes_note:
      {
        type: string,
        essential: true,
        usual: "",
        description: "Empty, unless some changes could not be recorded.",
      }
