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
  description: Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.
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
IncludeJobs:
  type: boolean
  default: false
  essential: Also wait for background `jobs`.
  description: Also wait for the commands that dsh left running in the background, and for what it does when they end.
Waits:
  {
    type: boolean,
    default: true,
    essential: "False returns at once, for dsh_wait.",
    description: "False returns at once. Collect the result with dsh_wait.",
  }

TaskArguments:
  required: [message]
  properties:
    message: { $ref: Task }
    verify:
      type: string
      pattern: "\\S"
      maxLength: 8000
      essential: A command such as `npm test`, run when dsh is done. See `verified`.
      description: A shell command, such as `npm test`. The bridge itself runs it in the session's sandbox when the work ends, and gives the result as `verified`. A slash command that starts no turn is not checked.
    verify_retries:
      {
        type: integer,
        minimum: 0,
        maximum: 10,
        default: 0,
        essential: How many times dsh may fix a failed verify.,
        description: How many times a failure of `verify` goes back to dsh to be fixed.,
      }
    output_schema:
      {
        type: object,
        essential: A JSON Schema. The answer comes as `output`.,
        description: "A JSON Schema for the answer, which then comes back as `output`. dsh gets two more tries at one that does not match.",
      }
    budget:
      essential: Ends the work at any of these.
      description: Ends the work at the first of these limits, subagents included. The session can be continued. The operator may have set lower caps.
      required: []
      properties:
        steps:
          {
            type: integer,
            minimum: 1,
            essential: Model requests.,
            description: Requests to the model.,
          }
        tokens:
          {
            type: integer,
            minimum: 1,
            essential: Input and output.,
            description: "Input and output together. It is checked before each request, so the last one may go over.",
          }
        seconds:
          {
            type: number,
            exclusiveMinimum: 0,
            maximum: 604800,
            essential: From its start.,
            description: "From when dsh takes up the message, `verify` and background jobs included.",
          }
        cost:
          {
            type: number,
            exclusiveMinimum: 0,
            essential: Needs prices.,
            description: "In the operator's currency, and only if they have set prices. It is checked before each request.",
          }
    files:
      type: array
      maxItems: 50
      items: { type: string, minLength: 1, maxLength: 4096 }
      essential: Paths of files or images to attach.
      description: Files or images to attach. A relative path starts at the workspace.
    wait: { $ref: Waits }
    include_jobs: { $ref: IncludeJobs, essential: false }
    timeout_seconds: { $ref: Timeout }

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
      essential: An absolute path. By default, your project.
      description: The absolute path of the folder to work in. By default, your client's project.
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
        description: "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
      }
    finish_reason:
      type: string
      nullable: true
      essential: true
      usual: completed
      description: completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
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

LoggedCommand:
  optional: [output]
  properties:
    command: { type: string, essential: true, description: Its first 200 characters. }
    exit_code:
      {
        type: integer,
        nullable: true,
        essential: true,
        description: Null unless `state` is `exited`.,
      }
    blocked:
      { type: boolean, essential: true, usual: false, description: Whether the sandbox stopped it. }
    state:
      {
        type: string,
        enum: [exited, running, stopped, not_run],
        essential: true,
        usual: exited,
        description: "`not_run` means that it was refused, or could not start.",
      }
    output: { type: string, description: "The end of what it printed, if it failed." }

Jobs:
  description: Commands that still run in the background. dsh may go back to work when one ends. The first 20.
  type: array
  items:
    properties:
      command: { type: string, essential: true, description: Its first 200 characters. }
      elapsed_ms: { type: integer, description: How long it has run. }
      id: { type: string, description: dsh's id for it. }

Verified:
  description: "The last run of `verify`, if you gave one."
  optional: [output]
  properties:
    ok: { type: boolean, essential: true, description: Whether it ran and exited with 0. }
    exit_code:
      {
        type: integer,
        nullable: true,
        essential: true,
        usual: 0,
        description: Null if it did not run to its end.,
      }
    output:
      {
        type: string,
        essential: true,
        description: "The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.",
      }
    blocked:
      { type: boolean, essential: true, usual: false, description: Whether the sandbox stopped it. }
    attempts: { type: integer, essential: true, usual: 1, description: How many times it ran. }
    command: { type: string, description: What was run. }

TouchedFiles:
  {
    type: array,
    items: { type: string },
    essential: true,
    description: "The first 50 files that this call wrote or removed, from the project's folder.",
  }
Conflicts:
  description: Files that someone else has changed in the same place. The first 50.
  essential: true
  usual: []
  type: array
  items:
    properties:
      path: { type: string, description: From the project's folder. }
      reason: { type: string, description: What stands in the way. }

TurnResult:
  include: [TurnSummary]
  includeOptional: [ChangedFiles]
  optional: [verified, output, output_error, budget_exceeded, cost, isolation, next_reply_offset]
  properties:
    reply:
      {
        type: string,
        essential: true,
        description: "What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.",
      }
    output:
      {
        type: [object, array, string, number, boolean, "null"],
        essential: true,
        description: "The answer, which matches your `output_schema`.",
      }
    output_error:
      {
        type: string,
        essential: true,
        description: Why the answer does not match your `output_schema`.,
      }
    verified: { $ref: Verified, essential: true }
    budget_exceeded:
      {
        type: string,
        enum: [steps, tokens, seconds, cost],
        essential: true,
        description: The limit that ended the work.,
      }
    commands:
      type: array
      items: { $ref: LoggedCommand }
      essential: true
      usual: []
      description: The last five shell commands, subagents' too, after up to three earlier ones that failed.
    commands_failed:
      {
        type: integer,
        essential: true,
        usual: 0,
        description: "How many of all its commands failed, were stopped or were refused.",
      }
    jobs: { $ref: Jobs, essential: true, usual: [] }
    cost:
      description: "What the tokens cost, if the operator has set prices."
      essential: true
      properties:
        amount: { type: number, description: In that currency. }
        currency: { type: string, description: "An ISO 4217 code, such as USD." }
    isolation:
      description: "For an isolated task, where its work stands."
      essential: true
      properties:
        state:
          {
            type: string,
            enum: [unapplied, applied, discarded],
            essential: true,
            description: "While it is `unapplied`, the project has none of it.",
          }
        project: { type: string, description: The folder that the task was given. }
        copy: { type: string, description: The folder that it works in. }
    reply_truncated:
      { type: boolean, description: Whether the reply is cut. dsh_get_messages has all of it. }
    next_reply_offset:
      {
        type: integer,
        description: "For the rest of a cut reply, give this to dsh_wait as reply_offset.",
      }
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
  optional: [next, activity, notices]
  properties:
    pending: { type: boolean, essential: true, description: The work is not over. }
    next: { type: string, essential: true, description: What to call now. }
    activity:
      {
        type: string,
        essential: true,
        description: "What dsh is doing, after a wait that timed out.",
      }
    notices:
      {
        type: array,
        items: { type: string },
        essential: true,
        description: "What the user should be told, such as that an attachment was set aside. Each comes once.",
      }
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
    jobs: { $ref: Jobs }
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
