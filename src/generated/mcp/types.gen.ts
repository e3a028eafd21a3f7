// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

export interface ModelArguments {
  /**
   * An id, name or alias from dsh_list_models, such as deepseek/flash.
   */
  model?: string;
  /**
   * With `model`, when several providers have it.
   */
  provider?: string;
  /**
   * One of the model's efforts in dsh_list_models, such as off, low, high or max.
   */
  reasoning_effort?: string;
}
export interface SessionArguments {
  /**
   * The absolute path of the folder to work in. By default, your client's project.
   */
  workspace?: string;
  /**
   * From dsh_list_workspaces.
   */
  workspace_id?: string;
  /**
   * The set of tools, from dsh_list_modes. By default, standard.
   */
  mode?: string;
  /**
   * From dsh_list_permissions, such as read-only. By default, workspace-write.
   */
  permission?: string;
  /**
   * Whether the folder joins dsh_list_workspaces. By default it does, unless writable_roots is given.
   */
  register_workspace?: boolean;
  /**
   * Absolute paths of other existing folders that may be written. Needs `workspace`.
   *
   * @maxItems 32
   */
  writable_roots?: string[];
  /**
   * An id, name or alias from dsh_list_models, such as deepseek/flash.
   */
  model?: string;
  /**
   * With `model`, when several providers have it.
   */
  provider?: string;
  /**
   * One of the model's efforts in dsh_list_models, such as off, low, high or max.
   */
  reasoning_effort?: string;
}
/**
 * The model that answers.
 */
export interface ModelChoice {
  /**
   * The model's id.
   */
  model: string;
  /**
   * The provider's id.
   */
  provider: string;
  /**
   * Null for a model that has no efforts.
   */
  reasoning_effort: string | null;
}
/**
 * What the session may do.
 */
export interface Permission {
  /**
   * The level's name, as in dsh_list_permissions.
   */
  preset: string;
  /**
   * What may be written: read-only, workspace-write or danger-full-access.
   */
  sandbox: string;
  /**
   * `ask` if dsh may ask for more than that, and `never` if not.
   */
  approval: string;
}
export interface SessionFacts {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The absolute path of the session's folder.
   */
  workspace: string;
  /**
   * The model that answers.
   */
  model: {
    /**
     * The model's id.
     */
    model: string;
    /**
     * The provider's id.
     */
    provider: string;
    /**
     * Null for a model that has no efforts.
     */
    reasoning_effort: string | null;
  };
  /**
   * What the session may do.
   */
  permission: {
    /**
     * The level's name, as in dsh_list_permissions.
     */
    preset: string;
    /**
     * What may be written: read-only, workspace-write or danger-full-access.
     */
    sandbox: string;
    /**
     * `ask` if dsh may ask for more than that, and `never` if not.
     */
    approval: string;
  };
  /**
   * The set of tools, as in dsh_list_modes.
   */
  mode: string;
  /**
   * Other folders that may be written.
   */
  writable_roots: string[];
  /**
   * The folder's id in dsh_list_workspaces, if it is there.
   */
  workspace_id: string | null;
  /**
   * Whether the folder is in dsh_list_workspaces.
   */
  registered_workspace: boolean;
  /**
   * `exact` is the workspace and writable_roots, and no folder around them.
   */
  sandbox_scope: "workspace" | "exact";
  /**
   * The same as `workspace`.
   */
  sandbox_root: string;
  /**
   * The same as `mode`.
   */
  agent_preset: string;
}
export interface ChangedFiles {
  /**
   * The first 200.
   */
  files_changed: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total: number;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note: string;
}
export interface Message {
  /**
   * Who wrote it.
   */
  role: "user" | "assistant";
  /**
   * What they wrote.
   */
  text: string;
  /**
   * When, in ISO 8601.
   */
  time: string;
  /**
   * The number of its event.
   */
  seq: number;
  /**
   * The id of a user's message.
   */
  request_id?: string;
  /**
   * The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.
   */
  next_text_offset?: number;
}
/**
 * Why the work failed.
 */
export interface TurnError {
  /**
   * What went wrong.
   */
  message: string;
  /**
   * dsh's code for it, such as AUTH or QUOTA.
   */
  code: string;
  /**
   * The provider's HTTP status.
   */
  status: number | null;
  /**
   * The same as `status`.
   */
  http_status: number | null;
}
/**
 * The tokens that dsh's model used, subagents included.
 */
export interface Usage {
  /**
   * The sum of the other four.
   */
  total_tokens: number;
  /**
   * Uncached input only.
   */
  input_tokens: number;
  /**
   * What the model wrote.
   */
  output_tokens: number;
  /**
   * Input that the provider had cached.
   */
  cache_read_tokens: number;
  /**
   * Input that the provider added to its cache.
   */
  cache_write_tokens: number;
}
export interface TurnSummary {
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason: string | null;
  /**
   * Why the work failed.
   */
  error: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn: number | null;
  /**
   * The message that it answers.
   */
  request_id: string | null;
  /**
   * True while it is queued or running.
   */
  open: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at: string | null;
}
export interface Batch {
  /**
   * The batch's id.
   */
  call_id: string;
  /**
   * Answer them all in one call.
   */
  questions: {
    /**
     * The question's id.
     */
    id: string;
    /**
     * What dsh wants to know.
     */
    question: string;
    /**
     * More about it.
     */
    detail?: string;
    /**
     * The answers that dsh suggests.
     */
    options: {
      /**
       * What to put in `selected`.
       */
      label: string;
      /**
       * What this answer means.
       */
      description?: string;
      /**
       * Its place, from 0.
       */
      index: number;
      /**
       * The same as `label`.
       */
      id: string;
    }[];
    /**
     * Whether several options may be selected.
     */
    multi_select: boolean;
    /**
     * A short heading.
     */
    header?: string;
  }[];
  /**
   * False while it is put to someone in an editor.
   */
  answerable: boolean;
  /**
   * Always `open`.
   */
  state: "open";
}
/**
 * Messages that dsh has not begun on.
 */
export interface Queue {
  /**
   * How many there are.
   */
  total: number;
  /**
   * How many wait for a turn of their own.
   */
  next_turn: number;
  /**
   * How many will join the running turn.
   */
  next_step: number;
  /**
   * The first 20.
   */
  messages: {
    /**
     * The start of its text.
     */
    preview: string;
    /**
     * Its id.
     */
    request_id: string;
    /**
     * How it was sent.
     */
    mode: "queue" | "steer";
    /**
     * When it was sent, in ISO 8601.
     */
    sent_at: string;
    /**
     * `dsh_send_message`, or `acp` for an editor.
     */
    via: string;
    /**
     * When dsh will read it.
     */
    target: "next_turn" | "next_step";
    /**
     * Always `user`.
     */
    source: string;
    /**
     * The same as request_id.
     */
    message_id: string;
  }[];
}
export interface ActiveTool {
  /**
   * The tool, such as bash.
   */
  name: string;
  /**
   * How long it has run.
   */
  elapsed_ms: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at: string;
  /**
   * The call's id.
   */
  call_id: string;
  /**
   * The number of the event that began it.
   */
  seq: number;
}
export interface Liveness {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
}
export interface SessionStatus {
  /**
   * What the session is doing, in one line.
   */
  summary: string;
  /**
   * The latest turn that has ended.
   */
  last_turn: {
    /**
     * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
     */
    ok: boolean | null;
    /**
     * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    /**
     * Why the work failed.
     */
    error: {
      /**
       * What went wrong.
       */
      message: string;
      /**
       * dsh's code for it, such as AUTH or QUOTA.
       */
      code: string;
      /**
       * The provider's HTTP status.
       */
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    /**
     * The tokens that dsh's model used, subagents included.
     */
    usage: {
      /**
       * The sum of the other four.
       */
      total_tokens: number;
      /**
       * Uncached input only.
       */
      input_tokens: number;
      /**
       * What the model wrote.
       */
      output_tokens: number;
      /**
       * Input that the provider had cached.
       */
      cache_read_tokens: number;
      /**
       * Input that the provider added to its cache.
       */
      cache_write_tokens: number;
    };
    /**
     * The ending in one word. `none` means that there has been no turn.
     */
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    /**
     * How long it took, or has taken so far.
     */
    duration_ms: number | null;
    /**
     * How many tools dsh called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed. A command that exits with an error does not count.
     */
    tool_errors: number;
    /**
     * The number of its first turn. Null if it began none.
     */
    turn: number | null;
    /**
     * The message that it answers.
     */
    request_id: string | null;
    /**
     * True while it is queued or running.
     */
    open: boolean;
    /**
     * When it ended, in ISO 8601.
     */
    ended_at: string | null;
  } | null;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * Messages that dsh has not begun on.
   */
  queue: {
    /**
     * How many there are.
     */
    total: number;
    /**
     * How many wait for a turn of their own.
     */
    next_turn: number;
    /**
     * How many will join the running turn.
     */
    next_step: number;
    /**
     * The first 20.
     */
    messages: {
      /**
       * The start of its text.
       */
      preview: string;
      /**
       * Its id.
       */
      request_id: string;
      /**
       * How it was sent.
       */
      mode: "queue" | "steer";
      /**
       * When it was sent, in ISO 8601.
       */
      sent_at: string;
      /**
       * `dsh_send_message`, or `acp` for an editor.
       */
      via: string;
      /**
       * When dsh will read it.
       */
      target: "next_turn" | "next_step";
      /**
       * Always `user`.
       */
      source: string;
      /**
       * The same as request_id.
       */
      message_id: string;
    }[];
  };
  /**
   * The latest turn, running or not.
   */
  activity: {
    /**
     * The tool that is running.
     */
    current_tool: string | null;
    /**
     * How long the turn took, or has taken so far.
     */
    elapsed_ms: number | null;
    /**
     * How many tools it has called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed.
     */
    tool_errors: number;
    /**
     * The first 20 of dsh's tool calls that are under way.
     */
    active_tools: {
      /**
       * The tool, such as bash.
       */
      name: string;
      /**
       * How long it has run.
       */
      elapsed_ms: number;
      /**
       * When it began, in ISO 8601.
       */
      started_at: string;
      /**
       * The call's id.
       */
      call_id: string;
      /**
       * The number of the event that began it.
       */
      seq: number;
    }[];
    /**
     * Its number.
     */
    turn: number | null;
    /**
     * True until it ends.
     */
    open: boolean;
    /**
     * Whether the session has work running or queued.
     */
    running: boolean;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string | null;
    /**
     * When the latest event happened, in ISO 8601.
     */
    last_event_at: string | null;
    /**
     * The latest event's type, such as tool/call.
     */
    last_event_type: string | null;
    /**
     * How long ago that event was.
     */
    last_event_age_ms: number | null;
  };
  /**
   * Whether the session is archived.
   */
  archived: boolean;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at: string | null;
  /**
   * The latest event's type, such as tool/call.
   */
  last_event_type: string | null;
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
}
/**
 * The last run of `verify`, if you gave one.
 */
export interface Verified {
  /**
   * Whether it ran and exited with 0.
   */
  ok: boolean;
  /**
   * Null if it did not run to its end.
   */
  exit_code: number | null;
  /**
   * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
   */
  output?: string;
  /**
   * Whether the sandbox stopped it.
   */
  blocked: boolean;
  /**
   * How many times it ran.
   */
  attempts: number;
  /**
   * What was run.
   */
  command: string;
}
export interface LoggedCommand {
  /**
   * Its first 200 characters.
   */
  command: string;
  /**
   * Null unless `state` is `exited`.
   */
  exit_code: number | null;
  /**
   * Whether the sandbox stopped it.
   */
  blocked: boolean;
  /**
   * `not_run` means that it was refused, or could not start.
   */
  state: "exited" | "running" | "stopped" | "not_run";
  /**
   * The end of what it printed, if it failed.
   */
  output?: string;
}
export interface Denial {
  /**
   * The tool that dsh wanted to use.
   */
  tool: string;
  /**
   * Why it did not run.
   */
  reason: string;
}
export interface TurnResult {
  /**
   * What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.
   */
  reply: string;
  /**
   * The answer, which matches your `output_schema`.
   */
  output?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  /**
   * Why the answer does not match your `output_schema`.
   */
  output_error?: string;
  /**
   * The last run of `verify`, if you gave one.
   */
  verified?: {
    /**
     * Whether it ran and exited with 0.
     */
    ok: boolean;
    /**
     * Null if it did not run to its end.
     */
    exit_code: number | null;
    /**
     * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
     */
    output?: string;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * How many times it ran.
     */
    attempts: number;
    /**
     * What was run.
     */
    command: string;
  };
  /**
   * The limit that ended the work.
   */
  budget_exceeded?: "steps" | "tokens" | "seconds" | "cost";
  /**
   * The last five shell commands, subagents' too, after up to three earlier ones that failed.
   */
  commands: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * Null unless `state` is `exited`.
     */
    exit_code: number | null;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * `not_run` means that it was refused, or could not start.
     */
    state: "exited" | "running" | "stopped" | "not_run";
    /**
     * The end of what it printed, if it failed.
     */
    output?: string;
  }[];
  /**
   * How many of all its commands failed, were stopped or were refused.
   */
  commands_failed: number;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * What the tokens cost, if the operator has set prices.
   */
  cost?: {
    /**
     * In that currency.
     */
    amount: number;
    /**
     * An ISO 4217 code, such as USD.
     */
    currency: string;
  };
  /**
   * For an isolated task, where its work stands.
   */
  isolation?: {
    /**
     * While it is `unapplied`, the project has none of it.
     */
    state: "unapplied" | "applied" | "discarded";
    /**
     * The folder that the task was given.
     */
    project: string;
    /**
     * The folder that it works in.
     */
    copy: string;
  };
  /**
   * Whether the reply is cut. dsh_get_messages has all of it.
   */
  reply_truncated: boolean;
  /**
   * For the rest of a cut reply, give this to dsh_wait as reply_offset.
   */
  next_reply_offset?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied: {
    /**
     * The tool that dsh wanted to use.
     */
    tool: string;
    /**
     * Why it did not run.
     */
    reason: string;
  }[];
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count: number;
  /**
   * Whether it was cancelled.
   */
  stopped: boolean;
  /**
   * Whether it was cancelled, or its process ended.
   */
  interrupted: boolean;
  /**
   * What cancelled it.
   */
  abort_reason: {
    /**
     * Such as user.
     */
    kind: string;
  } | null;
  /**
   * The first 20 of dsh's tool calls that are under way.
   */
  active_tools: {
    /**
     * The tool, such as bash.
     */
    name: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string;
    /**
     * The call's id.
     */
    call_id: string;
    /**
     * The number of the event that began it.
     */
    seq: number;
  }[];
  /**
   * How many times the model answered.
   */
  assistant_messages: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at: string | null;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at: string | null;
  /**
   * The number of its first event.
   */
  start_seq: number | null;
  /**
   * The number of its last event, once it has ended.
   */
  end_seq: number | null;
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason: string | null;
  /**
   * Why the work failed.
   */
  error: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn: number | null;
  /**
   * The message that it answers.
   */
  request_id: string | null;
  /**
   * True while it is queued or running.
   */
  open: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at: string | null;
  /**
   * The first 200.
   */
  files_changed?: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total?: number;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run?: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note?: string;
}
export interface TaskArguments {
  /**
   * What dsh should do. It sees none of your context, so say all that it needs.
   */
  message: string;
  /**
   * A shell command, such as `npm test`. The bridge itself runs it in the session's sandbox when the work ends, and gives the result as `verified`. A slash command that starts no turn is not checked.
   */
  verify?: string;
  /**
   * How many times a failure of `verify` goes back to dsh to be fixed.
   *
   * @default 0
   */
  verify_retries?: number;
  /**
   * A JSON Schema for the answer, which then comes back as `output`. dsh gets two more tries at one that does not match.
   */
  output_schema?: {
    [k: string]: unknown;
  };
  /**
   * Ends the work at the first of these limits, subagents included. The session can be continued. The operator may have set lower caps.
   */
  budget?: {
    /**
     * Requests to the model.
     */
    steps?: number;
    /**
     * Input and output together. It is checked before each request, so the last one may go over.
     */
    tokens?: number;
    /**
     * From when dsh takes up the message, `verify` and background jobs included.
     */
    seconds?: number;
    /**
     * In the operator's currency, and only if they have set prices. It is checked before each request.
     */
    cost?: number;
  };
  /**
   * Files or images to attach. A relative path starts at the workspace.
   *
   * @maxItems 50
   */
  files?: string[];
  /**
   * False returns at once. Collect the result with dsh_wait.
   *
   * @default true
   */
  wait?: boolean;
  /**
   * Also wait for the commands that dsh left running in the background, and for what it does when they end.
   *
   * @default false
   */
  include_jobs?: boolean;
  /**
   * Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.
   */
  timeout_seconds?: number;
}
export interface WaitResult {
  /**
   * The work is not over.
   */
  pending: boolean;
  /**
   * What to call now.
   */
  next?: string;
  /**
   * What dsh is doing, after a wait that timed out.
   */
  activity?: string;
  /**
   * What the user should be told, such as that an attachment was set aside. Each comes once.
   */
  notices?: string[];
  /**
   * What dsh is asking, for dsh_answer_question.
   */
  pending_questions: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
  /**
   * What ended the wait.
   */
  event: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * Whether the wait ran out while the work goes on.
   */
  timed_out: boolean;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  /**
   * The event after which this wait looked for an ending.
   */
  since: number;
  /**
   * The number of the session's latest event, or -1 if it has none.
   */
  last_seq: number;
  /**
   * How long this call waited.
   */
  waited_ms: number;
  /**
   * The same, in seconds.
   */
  waited_seconds: number;
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
  /**
   * What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.
   */
  reply?: string;
  /**
   * The answer, which matches your `output_schema`.
   */
  output?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  /**
   * Why the answer does not match your `output_schema`.
   */
  output_error?: string;
  /**
   * The last run of `verify`, if you gave one.
   */
  verified?: {
    /**
     * Whether it ran and exited with 0.
     */
    ok: boolean;
    /**
     * Null if it did not run to its end.
     */
    exit_code: number | null;
    /**
     * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
     */
    output?: string;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * How many times it ran.
     */
    attempts: number;
    /**
     * What was run.
     */
    command: string;
  };
  /**
   * The limit that ended the work.
   */
  budget_exceeded?: "steps" | "tokens" | "seconds" | "cost";
  /**
   * The last five shell commands, subagents' too, after up to three earlier ones that failed.
   */
  commands?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * Null unless `state` is `exited`.
     */
    exit_code: number | null;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * `not_run` means that it was refused, or could not start.
     */
    state: "exited" | "running" | "stopped" | "not_run";
    /**
     * The end of what it printed, if it failed.
     */
    output?: string;
  }[];
  /**
   * How many of all its commands failed, were stopped or were refused.
   */
  commands_failed?: number;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * What the tokens cost, if the operator has set prices.
   */
  cost?: {
    /**
     * In that currency.
     */
    amount: number;
    /**
     * An ISO 4217 code, such as USD.
     */
    currency: string;
  };
  /**
   * For an isolated task, where its work stands.
   */
  isolation?: {
    /**
     * While it is `unapplied`, the project has none of it.
     */
    state: "unapplied" | "applied" | "discarded";
    /**
     * The folder that the task was given.
     */
    project: string;
    /**
     * The folder that it works in.
     */
    copy: string;
  };
  /**
   * Whether the reply is cut. dsh_get_messages has all of it.
   */
  reply_truncated?: boolean;
  /**
   * For the rest of a cut reply, give this to dsh_wait as reply_offset.
   */
  next_reply_offset?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    /**
     * The tool that dsh wanted to use.
     */
    tool: string;
    /**
     * Why it did not run.
     */
    reason: string;
  }[];
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Whether it was cancelled.
   */
  stopped?: boolean;
  /**
   * Whether it was cancelled, or its process ended.
   */
  interrupted?: boolean;
  /**
   * What cancelled it.
   */
  abort_reason?: {
    /**
     * Such as user.
     */
    kind: string;
  } | null;
  /**
   * The first 20 of dsh's tool calls that are under way.
   */
  active_tools?: {
    /**
     * The tool, such as bash.
     */
    name: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string;
    /**
     * The call's id.
     */
    call_id: string;
    /**
     * The number of the event that began it.
     */
    seq: number;
  }[];
  /**
   * How many times the model answered.
   */
  assistant_messages?: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at?: string | null;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at?: string | null;
  /**
   * The number of its first event.
   */
  start_seq?: number | null;
  /**
   * The number of its last event, once it has ended.
   */
  end_seq?: number | null;
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok?: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  /**
   * Why the work failed.
   */
  error?: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage?: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms?: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls?: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors?: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn?: number | null;
  /**
   * The message that it answers.
   */
  request_id?: string | null;
  /**
   * True while it is queued or running.
   */
  open?: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at?: string | null;
  /**
   * The first 200.
   */
  files_changed?: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total?: number;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run?: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note?: string;
}
export interface SendResult {
  /**
   * The message's id, for dsh_wait and dsh_get_turn_result.
   */
  request_id: string;
  /**
   * Whether dsh has begun on the message.
   */
  message_seen: boolean;
  /**
   * Always true. A refusal is a tool error.
   */
  accepted: boolean;
  /**
   * The work is not over.
   */
  pending: boolean;
  /**
   * What to call now.
   */
  next?: string;
  /**
   * What dsh is doing, after a wait that timed out.
   */
  activity?: string;
  /**
   * What the user should be told, such as that an attachment was set aside. Each comes once.
   */
  notices?: string[];
  /**
   * What dsh is asking, for dsh_answer_question.
   */
  pending_questions: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
  /**
   * What ended the wait.
   */
  event?: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * Whether the wait ran out while the work goes on.
   */
  timed_out: boolean;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  /**
   * The event after which this wait looked for an ending.
   */
  since: number;
  /**
   * The number of the session's latest event, or -1 if it has none.
   */
  last_seq: number;
  /**
   * How long this call waited.
   */
  waited_ms: number;
  /**
   * The same, in seconds.
   */
  waited_seconds: number;
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
  /**
   * What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.
   */
  reply?: string;
  /**
   * The answer, which matches your `output_schema`.
   */
  output?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  /**
   * Why the answer does not match your `output_schema`.
   */
  output_error?: string;
  /**
   * The last run of `verify`, if you gave one.
   */
  verified?: {
    /**
     * Whether it ran and exited with 0.
     */
    ok: boolean;
    /**
     * Null if it did not run to its end.
     */
    exit_code: number | null;
    /**
     * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
     */
    output?: string;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * How many times it ran.
     */
    attempts: number;
    /**
     * What was run.
     */
    command: string;
  };
  /**
   * The limit that ended the work.
   */
  budget_exceeded?: "steps" | "tokens" | "seconds" | "cost";
  /**
   * The last five shell commands, subagents' too, after up to three earlier ones that failed.
   */
  commands?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * Null unless `state` is `exited`.
     */
    exit_code: number | null;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * `not_run` means that it was refused, or could not start.
     */
    state: "exited" | "running" | "stopped" | "not_run";
    /**
     * The end of what it printed, if it failed.
     */
    output?: string;
  }[];
  /**
   * How many of all its commands failed, were stopped or were refused.
   */
  commands_failed?: number;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * What the tokens cost, if the operator has set prices.
   */
  cost?: {
    /**
     * In that currency.
     */
    amount: number;
    /**
     * An ISO 4217 code, such as USD.
     */
    currency: string;
  };
  /**
   * For an isolated task, where its work stands.
   */
  isolation?: {
    /**
     * While it is `unapplied`, the project has none of it.
     */
    state: "unapplied" | "applied" | "discarded";
    /**
     * The folder that the task was given.
     */
    project: string;
    /**
     * The folder that it works in.
     */
    copy: string;
  };
  /**
   * Whether the reply is cut. dsh_get_messages has all of it.
   */
  reply_truncated?: boolean;
  /**
   * For the rest of a cut reply, give this to dsh_wait as reply_offset.
   */
  next_reply_offset?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    /**
     * The tool that dsh wanted to use.
     */
    tool: string;
    /**
     * Why it did not run.
     */
    reason: string;
  }[];
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Whether it was cancelled.
   */
  stopped?: boolean;
  /**
   * Whether it was cancelled, or its process ended.
   */
  interrupted?: boolean;
  /**
   * What cancelled it.
   */
  abort_reason?: {
    /**
     * Such as user.
     */
    kind: string;
  } | null;
  /**
   * The first 20 of dsh's tool calls that are under way.
   */
  active_tools?: {
    /**
     * The tool, such as bash.
     */
    name: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string;
    /**
     * The call's id.
     */
    call_id: string;
    /**
     * The number of the event that began it.
     */
    seq: number;
  }[];
  /**
   * How many times the model answered.
   */
  assistant_messages?: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at?: string | null;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at?: string | null;
  /**
   * The number of its first event.
   */
  start_seq?: number | null;
  /**
   * The number of its last event, once it has ended.
   */
  end_seq?: number | null;
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok?: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  /**
   * Why the work failed.
   */
  error?: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage?: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms?: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls?: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors?: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn?: number | null;
  /**
   * True while it is queued or running.
   */
  open?: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at?: string | null;
  /**
   * The first 200.
   */
  files_changed?: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total?: number;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run?: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note?: string;
}
export interface AnswerQuestionInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * The batch's call_id.
   */
  call_id: string;
  /**
   * One for each question. Neither a selection nor custom text skips it.
   *
   * @maxItems 100
   */
  answers: {
    /**
     * The question's id.
     */
    id: string;
    /**
     * Labels of options: one at most, unless multi_select.
     */
    selected?: string[];
    /**
     * Free text. It goes with a selection only if multi_select.
     */
    custom?: string;
  }[];
}
export interface AnswerQuestionOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * Always true. A refusal is a tool error.
   */
  accepted: boolean;
  /**
   * What to call now.
   */
  next: string;
  /**
   * The batch that was answered.
   */
  call_id: string;
  /**
   * dsh gets the answers as the result of its question.
   */
  delivery: "tool_result";
}
export interface ApplyChangesInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface ApplyChangesOutput {
  /**
   * False if there are conflicts, and so nothing changed.
   */
  applied: boolean;
  /**
   * The first 50 files that this call wrote or removed, from the project's folder.
   */
  files: string[];
  /**
   * Files that someone else has changed in the same place. The first 50.
   */
  conflicts: {
    /**
     * From the project's folder.
     */
    path: string;
    /**
     * What stands in the way.
     */
    reason: string;
  }[];
  /**
   * What to do about the conflicts.
   */
  next?: string;
  /**
   * How many files were written or removed in all.
   */
  files_total: number;
  /**
   * The folder that the task was given.
   */
  project: string;
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
}
export interface ArchiveSessionInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * Also unregister its workspace, if no other session is left there.
   *
   * @default false
   */
  remove_workspace: boolean;
  /**
   * Bring an archived session back instead.
   *
   * @default false
   */
  restore: boolean;
}
export interface ArchiveSessionOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * Whether the session is archived.
   */
  archived: boolean;
  /**
   * Whether its workspace was taken off the list.
   */
  workspace_removed: boolean;
  /**
   * The sessions in that workspace that are not archived.
   */
  workspace_remaining_sessions: number;
  /**
   * Its workspace, if the folder is registered.
   */
  workspace_id: string | null;
}
export interface CreateSessionInput {
  /**
   * Another name for `mode`.
   */
  agent_preset?: string;
  /**
   * The absolute path of the folder to work in. By default, your client's project.
   */
  workspace?: string;
  /**
   * From dsh_list_workspaces.
   */
  workspace_id?: string;
  /**
   * The set of tools, from dsh_list_modes. By default, standard.
   */
  mode?: string;
  /**
   * From dsh_list_permissions, such as read-only. By default, workspace-write.
   */
  permission?: string;
  /**
   * Whether the folder joins dsh_list_workspaces. By default it does, unless writable_roots is given.
   */
  register_workspace?: boolean;
  /**
   * Absolute paths of other existing folders that may be written. Needs `workspace`.
   *
   * @maxItems 32
   */
  writable_roots?: string[];
  /**
   * An id, name or alias from dsh_list_models, such as deepseek/flash.
   */
  model?: string;
  /**
   * With `model`, when several providers have it.
   */
  provider?: string;
  /**
   * One of the model's efforts in dsh_list_models, such as off, low, high or max.
   */
  reasoning_effort?: string;
}
export interface CreateSessionOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The absolute path of the session's folder.
   */
  workspace: string;
  /**
   * The model that answers.
   */
  model: {
    /**
     * The model's id.
     */
    model: string;
    /**
     * The provider's id.
     */
    provider: string;
    /**
     * Null for a model that has no efforts.
     */
    reasoning_effort: string | null;
  };
  /**
   * What the session may do.
   */
  permission: {
    /**
     * The level's name, as in dsh_list_permissions.
     */
    preset: string;
    /**
     * What may be written: read-only, workspace-write or danger-full-access.
     */
    sandbox: string;
    /**
     * `ask` if dsh may ask for more than that, and `never` if not.
     */
    approval: string;
  };
  /**
   * The set of tools, as in dsh_list_modes.
   */
  mode: string;
  /**
   * Other folders that may be written.
   */
  writable_roots: string[];
  /**
   * The folder's id in dsh_list_workspaces, if it is there.
   */
  workspace_id: string | null;
  /**
   * Whether the folder is in dsh_list_workspaces.
   */
  registered_workspace: boolean;
  /**
   * `exact` is the workspace and writable_roots, and no folder around them.
   */
  sandbox_scope: "workspace" | "exact";
  /**
   * The same as `workspace`.
   */
  sandbox_root: string;
  /**
   * The same as `mode`.
   */
  agent_preset: string;
}
export interface DiscardChangesInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface DiscardChangesOutput {
  /**
   * False if there are conflicts, and so nothing changed.
   */
  discarded: boolean;
  /**
   * The first 50 files that this call wrote or removed, from the project's folder.
   */
  files: string[];
  /**
   * Files that someone else has changed in the same place. The first 50.
   */
  conflicts: {
    /**
     * From the project's folder.
     */
    path: string;
    /**
     * What stands in the way.
     */
    reason: string;
  }[];
  /**
   * Changes that stay, because they could not be undone safely. The first 50.
   */
  left: {
    /**
     * From the project's folder.
     */
    path: string;
    /**
     * What stands in the way.
     */
    reason: string;
  }[];
  /**
   * How many files were restored or removed in all.
   */
  files_total: number;
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
}
export interface GetChangesInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * Only this turn. By default, the whole session.
   */
  turn?: number;
  /**
   * In place of `turn`: all the turns that this message led to.
   */
  request_id?: string;
  /**
   * The most diff to return at once.
   *
   * @default 16000
   */
  max_chars: number;
  /**
   * The next_cursor of the page before.
   */
  cursor?: string;
}
export interface GetChangesOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The pages join into one diff.
   */
  diff: string;
  /**
   * The `cursor` that gives the next page. Null on the last one.
   */
  next_cursor: string | null;
  /**
   * The first 200.
   */
  files_changed: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note: string;
  /**
   * Where the patch's paths start: the top of the repository, or else the workspace.
   */
  diff_root: string;
  /**
   * Whether there is another page.
   */
  has_more: boolean;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run: number;
}
export interface GetMessagesInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * The most messages to return.
   *
   * @default 20
   */
  limit: number;
  /**
   * The most text to return at once.
   *
   * @default 40000
   */
  max_chars: number;
  /**
   * The next_before_seq of the page before.
   */
  before_seq?: number;
  /**
   * Where the text of the page's last message starts, from its next_text_offset.
   *
   * @default 0
   */
  text_offset: number;
}
export interface GetMessagesOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * Oldest first.
   */
  messages: {
    /**
     * Who wrote it.
     */
    role: "user" | "assistant";
    /**
     * What they wrote.
     */
    text: string;
    /**
     * When, in ISO 8601.
     */
    time: string;
    /**
     * The number of its event.
     */
    seq: number;
    /**
     * The id of a user's message.
     */
    request_id?: string;
    /**
     * The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.
     */
    next_text_offset?: number;
  }[];
  /**
   * Whether there is another page.
   */
  has_more: boolean;
  /**
   * The `before_seq` that gives the earlier messages.
   */
  next_before_seq: number | null;
  /**
   * The latest turn that has ended.
   */
  last_turn: {
    /**
     * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
     */
    ok: boolean | null;
    /**
     * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    /**
     * Why the work failed.
     */
    error: {
      /**
       * What went wrong.
       */
      message: string;
      /**
       * dsh's code for it, such as AUTH or QUOTA.
       */
      code: string;
      /**
       * The provider's HTTP status.
       */
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    /**
     * The tokens that dsh's model used, subagents included.
     */
    usage: {
      /**
       * The sum of the other four.
       */
      total_tokens: number;
      /**
       * Uncached input only.
       */
      input_tokens: number;
      /**
       * What the model wrote.
       */
      output_tokens: number;
      /**
       * Input that the provider had cached.
       */
      cache_read_tokens: number;
      /**
       * Input that the provider added to its cache.
       */
      cache_write_tokens: number;
    };
    /**
     * The ending in one word. `none` means that there has been no turn.
     */
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    /**
     * How long it took, or has taken so far.
     */
    duration_ms: number | null;
    /**
     * How many tools dsh called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed. A command that exits with an error does not count.
     */
    tool_errors: number;
    /**
     * The number of its first turn. Null if it began none.
     */
    turn: number | null;
    /**
     * The message that it answers.
     */
    request_id: string | null;
    /**
     * True while it is queued or running.
     */
    open: boolean;
    /**
     * When it ended, in ISO 8601.
     */
    ended_at: string | null;
  } | null;
  /**
   * Whether the session is archived.
   */
  archived: boolean;
}
export interface GetQuestionsInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface GetQuestionsOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * What dsh is asking, for dsh_answer_question.
   */
  pending_questions: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
  /**
   * Whether there are any.
   */
  waiting_for_answer: boolean;
  /**
   * How many batches are open.
   */
  count: number;
  /**
   * The same as pending_questions.
   */
  batches: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
}
export interface GetSessionInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * Whether to add the latest messages.
   *
   * @default true
   */
  include_messages: boolean;
  /**
   * How many.
   *
   * @default 6
   */
  message_limit: number;
}
export interface GetSessionOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * The session's title, once it has one.
   */
  title: string | null;
  /**
   * The latest messages, oldest first.
   */
  messages?: {
    /**
     * Who wrote it.
     */
    role: "user" | "assistant";
    /**
     * What they wrote.
     */
    text: string;
    /**
     * When, in ISO 8601.
     */
    time: string;
    /**
     * The number of its event.
     */
    seq: number;
    /**
     * The id of a user's message.
     */
    request_id?: string;
    /**
     * The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.
     */
    next_text_offset?: number;
  }[];
  /**
   * What dsh is asking, for dsh_answer_question.
   */
  pending_questions: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
  /**
   * True if the session has had no message.
   */
  blank: boolean;
  /**
   * The absolute path of the session's folder.
   */
  workspace: string;
  /**
   * The model that answers.
   */
  model: {
    /**
     * The model's id.
     */
    model: string;
    /**
     * The provider's id.
     */
    provider: string;
    /**
     * Null for a model that has no efforts.
     */
    reasoning_effort: string | null;
  };
  /**
   * What the session may do.
   */
  permission: {
    /**
     * The level's name, as in dsh_list_permissions.
     */
    preset: string;
    /**
     * What may be written: read-only, workspace-write or danger-full-access.
     */
    sandbox: string;
    /**
     * `ask` if dsh may ask for more than that, and `never` if not.
     */
    approval: string;
  };
  /**
   * The set of tools, as in dsh_list_modes.
   */
  mode: string;
  /**
   * Other folders that may be written.
   */
  writable_roots: string[];
  /**
   * The folder's id in dsh_list_workspaces, if it is there.
   */
  workspace_id: string | null;
  /**
   * Whether the folder is in dsh_list_workspaces.
   */
  registered_workspace: boolean;
  /**
   * `exact` is the workspace and writable_roots, and no folder around them.
   */
  sandbox_scope: "workspace" | "exact";
  /**
   * The same as `workspace`.
   */
  sandbox_root: string;
  /**
   * The same as `mode`.
   */
  agent_preset: string;
  /**
   * What the session is doing, in one line.
   */
  summary: string;
  /**
   * The latest turn that has ended.
   */
  last_turn: {
    /**
     * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
     */
    ok: boolean | null;
    /**
     * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    /**
     * Why the work failed.
     */
    error: {
      /**
       * What went wrong.
       */
      message: string;
      /**
       * dsh's code for it, such as AUTH or QUOTA.
       */
      code: string;
      /**
       * The provider's HTTP status.
       */
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    /**
     * The tokens that dsh's model used, subagents included.
     */
    usage: {
      /**
       * The sum of the other four.
       */
      total_tokens: number;
      /**
       * Uncached input only.
       */
      input_tokens: number;
      /**
       * What the model wrote.
       */
      output_tokens: number;
      /**
       * Input that the provider had cached.
       */
      cache_read_tokens: number;
      /**
       * Input that the provider added to its cache.
       */
      cache_write_tokens: number;
    };
    /**
     * The ending in one word. `none` means that there has been no turn.
     */
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    /**
     * How long it took, or has taken so far.
     */
    duration_ms: number | null;
    /**
     * How many tools dsh called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed. A command that exits with an error does not count.
     */
    tool_errors: number;
    /**
     * The number of its first turn. Null if it began none.
     */
    turn: number | null;
    /**
     * The message that it answers.
     */
    request_id: string | null;
    /**
     * True while it is queued or running.
     */
    open: boolean;
    /**
     * When it ended, in ISO 8601.
     */
    ended_at: string | null;
  } | null;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * Messages that dsh has not begun on.
   */
  queue: {
    /**
     * How many there are.
     */
    total: number;
    /**
     * How many wait for a turn of their own.
     */
    next_turn: number;
    /**
     * How many will join the running turn.
     */
    next_step: number;
    /**
     * The first 20.
     */
    messages: {
      /**
       * The start of its text.
       */
      preview: string;
      /**
       * Its id.
       */
      request_id: string;
      /**
       * How it was sent.
       */
      mode: "queue" | "steer";
      /**
       * When it was sent, in ISO 8601.
       */
      sent_at: string;
      /**
       * `dsh_send_message`, or `acp` for an editor.
       */
      via: string;
      /**
       * When dsh will read it.
       */
      target: "next_turn" | "next_step";
      /**
       * Always `user`.
       */
      source: string;
      /**
       * The same as request_id.
       */
      message_id: string;
    }[];
  };
  /**
   * The latest turn, running or not.
   */
  activity: {
    /**
     * The tool that is running.
     */
    current_tool: string | null;
    /**
     * How long the turn took, or has taken so far.
     */
    elapsed_ms: number | null;
    /**
     * How many tools it has called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed.
     */
    tool_errors: number;
    /**
     * The first 20 of dsh's tool calls that are under way.
     */
    active_tools: {
      /**
       * The tool, such as bash.
       */
      name: string;
      /**
       * How long it has run.
       */
      elapsed_ms: number;
      /**
       * When it began, in ISO 8601.
       */
      started_at: string;
      /**
       * The call's id.
       */
      call_id: string;
      /**
       * The number of the event that began it.
       */
      seq: number;
    }[];
    /**
     * Its number.
     */
    turn: number | null;
    /**
     * True until it ends.
     */
    open: boolean;
    /**
     * Whether the session has work running or queued.
     */
    running: boolean;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string | null;
    /**
     * When the latest event happened, in ISO 8601.
     */
    last_event_at: string | null;
    /**
     * The latest event's type, such as tool/call.
     */
    last_event_type: string | null;
    /**
     * How long ago that event was.
     */
    last_event_age_ms: number | null;
  };
  /**
   * Whether the session is archived.
   */
  archived: boolean;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at: string | null;
  /**
   * The latest event's type, such as tool/call.
   */
  last_event_type: string | null;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
}
export interface GetStatusInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface GetStatusOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * What the session is doing, in one line.
   */
  summary: string;
  /**
   * The latest turn that has ended.
   */
  last_turn: {
    /**
     * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
     */
    ok: boolean | null;
    /**
     * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    /**
     * Why the work failed.
     */
    error: {
      /**
       * What went wrong.
       */
      message: string;
      /**
       * dsh's code for it, such as AUTH or QUOTA.
       */
      code: string;
      /**
       * The provider's HTTP status.
       */
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    /**
     * The tokens that dsh's model used, subagents included.
     */
    usage: {
      /**
       * The sum of the other four.
       */
      total_tokens: number;
      /**
       * Uncached input only.
       */
      input_tokens: number;
      /**
       * What the model wrote.
       */
      output_tokens: number;
      /**
       * Input that the provider had cached.
       */
      cache_read_tokens: number;
      /**
       * Input that the provider added to its cache.
       */
      cache_write_tokens: number;
    };
    /**
     * The ending in one word. `none` means that there has been no turn.
     */
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    /**
     * How long it took, or has taken so far.
     */
    duration_ms: number | null;
    /**
     * How many tools dsh called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed. A command that exits with an error does not count.
     */
    tool_errors: number;
    /**
     * The number of its first turn. Null if it began none.
     */
    turn: number | null;
    /**
     * The message that it answers.
     */
    request_id: string | null;
    /**
     * True while it is queued or running.
     */
    open: boolean;
    /**
     * When it ended, in ISO 8601.
     */
    ended_at: string | null;
  } | null;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * Messages that dsh has not begun on.
   */
  queue: {
    /**
     * How many there are.
     */
    total: number;
    /**
     * How many wait for a turn of their own.
     */
    next_turn: number;
    /**
     * How many will join the running turn.
     */
    next_step: number;
    /**
     * The first 20.
     */
    messages: {
      /**
       * The start of its text.
       */
      preview: string;
      /**
       * Its id.
       */
      request_id: string;
      /**
       * How it was sent.
       */
      mode: "queue" | "steer";
      /**
       * When it was sent, in ISO 8601.
       */
      sent_at: string;
      /**
       * `dsh_send_message`, or `acp` for an editor.
       */
      via: string;
      /**
       * When dsh will read it.
       */
      target: "next_turn" | "next_step";
      /**
       * Always `user`.
       */
      source: string;
      /**
       * The same as request_id.
       */
      message_id: string;
    }[];
  };
  /**
   * The latest turn, running or not.
   */
  activity: {
    /**
     * The tool that is running.
     */
    current_tool: string | null;
    /**
     * How long the turn took, or has taken so far.
     */
    elapsed_ms: number | null;
    /**
     * How many tools it has called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed.
     */
    tool_errors: number;
    /**
     * The first 20 of dsh's tool calls that are under way.
     */
    active_tools: {
      /**
       * The tool, such as bash.
       */
      name: string;
      /**
       * How long it has run.
       */
      elapsed_ms: number;
      /**
       * When it began, in ISO 8601.
       */
      started_at: string;
      /**
       * The call's id.
       */
      call_id: string;
      /**
       * The number of the event that began it.
       */
      seq: number;
    }[];
    /**
     * Its number.
     */
    turn: number | null;
    /**
     * True until it ends.
     */
    open: boolean;
    /**
     * Whether the session has work running or queued.
     */
    running: boolean;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string | null;
    /**
     * When the latest event happened, in ISO 8601.
     */
    last_event_at: string | null;
    /**
     * The latest event's type, such as tool/call.
     */
    last_event_type: string | null;
    /**
     * How long ago that event was.
     */
    last_event_age_ms: number | null;
  };
  /**
   * Whether the session is archived.
   */
  archived: boolean;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at: string | null;
  /**
   * The latest event's type, such as tool/call.
   */
  last_event_type: string | null;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
}
export interface GetTurnResultInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * A turn's number, from 1.
   */
  turn?: number;
  /**
   * In place of `turn`: all the turns that this message led to.
   */
  request_id?: string;
}
export interface GetTurnResultOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.
   */
  reply: string;
  /**
   * The answer, which matches your `output_schema`.
   */
  output?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  /**
   * Why the answer does not match your `output_schema`.
   */
  output_error?: string;
  /**
   * The last run of `verify`, if you gave one.
   */
  verified?: {
    /**
     * Whether it ran and exited with 0.
     */
    ok: boolean;
    /**
     * Null if it did not run to its end.
     */
    exit_code: number | null;
    /**
     * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
     */
    output?: string;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * How many times it ran.
     */
    attempts: number;
    /**
     * What was run.
     */
    command: string;
  };
  /**
   * The limit that ended the work.
   */
  budget_exceeded?: "steps" | "tokens" | "seconds" | "cost";
  /**
   * The last five shell commands, subagents' too, after up to three earlier ones that failed.
   */
  commands: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * Null unless `state` is `exited`.
     */
    exit_code: number | null;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * `not_run` means that it was refused, or could not start.
     */
    state: "exited" | "running" | "stopped" | "not_run";
    /**
     * The end of what it printed, if it failed.
     */
    output?: string;
  }[];
  /**
   * How many of all its commands failed, were stopped or were refused.
   */
  commands_failed: number;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * What the tokens cost, if the operator has set prices.
   */
  cost?: {
    /**
     * In that currency.
     */
    amount: number;
    /**
     * An ISO 4217 code, such as USD.
     */
    currency: string;
  };
  /**
   * For an isolated task, where its work stands.
   */
  isolation?: {
    /**
     * While it is `unapplied`, the project has none of it.
     */
    state: "unapplied" | "applied" | "discarded";
    /**
     * The folder that the task was given.
     */
    project: string;
    /**
     * The folder that it works in.
     */
    copy: string;
  };
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied: {
    /**
     * The tool that dsh wanted to use.
     */
    tool: string;
    /**
     * Why it did not run.
     */
    reason: string;
  }[];
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason: string | null;
  /**
   * Why the work failed.
   */
  error: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The first 200.
   */
  files_changed?: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total?: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note?: string;
  /**
   * The number of the session's latest event, or -1 if it has none.
   */
  last_seq: number;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
  /**
   * Whether the reply is cut. dsh_get_messages has all of it.
   */
  reply_truncated: boolean;
  /**
   * For the rest of a cut reply, give this to dsh_wait as reply_offset.
   */
  next_reply_offset?: number;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count: number;
  /**
   * Whether it was cancelled.
   */
  stopped: boolean;
  /**
   * Whether it was cancelled, or its process ended.
   */
  interrupted: boolean;
  /**
   * What cancelled it.
   */
  abort_reason: {
    /**
     * Such as user.
     */
    kind: string;
  } | null;
  /**
   * The first 20 of dsh's tool calls that are under way.
   */
  active_tools: {
    /**
     * The tool, such as bash.
     */
    name: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string;
    /**
     * The call's id.
     */
    call_id: string;
    /**
     * The number of the event that began it.
     */
    seq: number;
  }[];
  /**
   * How many times the model answered.
   */
  assistant_messages: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at: string | null;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at: string | null;
  /**
   * The number of its first event.
   */
  start_seq: number | null;
  /**
   * The number of its last event, once it has ended.
   */
  end_seq: number | null;
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn: number | null;
  /**
   * The message that it answers.
   */
  request_id: string | null;
  /**
   * True while it is queued or running.
   */
  open: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at: string | null;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run?: number;
}
export interface ListClientSessionsInput {
  /**
   * Only those with work running or queued.
   *
   * @default false
   */
  only_running: boolean;
  /**
   * Also list archived ones.
   *
   * @default false
   */
  include_archived: boolean;
  /**
   * The most sessions to return.
   *
   * @default 20
   */
  limit: number;
}
export interface ListClientSessionsOutput {
  /**
   * Latest first.
   */
  sessions: {
    /**
     * The session's id. It keeps working after a restart.
     */
    session_id: string;
    /**
     * The person is being asked. Call dsh_wait so that your client can show the request.
     */
    waiting_for_approval: boolean;
    /**
     * The session's title, once it has one.
     */
    title: string | null;
    /**
     * The absolute path of the session's folder.
     */
    workspace: string;
    /**
     * The latest turn that has ended.
     */
    last_turn: {
      /**
       * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
       */
      ok: boolean | null;
      /**
       * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
       */
      finish_reason: string | null;
      /**
       * Why the work failed.
       */
      error: {
        /**
         * What went wrong.
         */
        message: string;
        /**
         * dsh's code for it, such as AUTH or QUOTA.
         */
        code: string;
        /**
         * The provider's HTTP status.
         */
        status: number | null;
        /**
         * The same as `status`.
         */
        http_status: number | null;
      } | null;
      /**
       * The tokens that dsh's model used, subagents included.
       */
      usage: {
        /**
         * The sum of the other four.
         */
        total_tokens: number;
        /**
         * Uncached input only.
         */
        input_tokens: number;
        /**
         * What the model wrote.
         */
        output_tokens: number;
        /**
         * Input that the provider had cached.
         */
        cache_read_tokens: number;
        /**
         * Input that the provider added to its cache.
         */
        cache_write_tokens: number;
      };
      /**
       * The ending in one word. `none` means that there has been no turn.
       */
      outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
      /**
       * How long it took, or has taken so far.
       */
      duration_ms: number | null;
      /**
       * How many tools dsh called.
       */
      tool_calls: number;
      /**
       * How many of those calls failed. A command that exits with an error does not count.
       */
      tool_errors: number;
      /**
       * The number of its first turn. Null if it began none.
       */
      turn: number | null;
      /**
       * The message that it answers.
       */
      request_id: string | null;
      /**
       * True while it is queued or running.
       */
      open: boolean;
      /**
       * When it ended, in ISO 8601.
       */
      ended_at: string | null;
    } | null;
    /**
     * How many messages dsh has not begun on.
     */
    queued: number;
    /**
     * Whether the session is archived.
     */
    archived: boolean;
    /**
     * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
     */
    status: "running" | "waiting_for_answer" | "idle" | "cold";
    /**
     * Whether work is running or queued.
     */
    running: boolean;
    /**
     * Whether dsh has asked a question that is still open.
     */
    waiting_for_answer: boolean;
    /**
     * How many batches of questions are open.
     */
    pending_question_count: number;
    /**
     * The same as pending_question_count.
     */
    open_question_count: number;
  }[];
  /**
   * How many match, also beyond `limit`.
   */
  total: number;
  /**
   * The id that the bridge gave you as a client.
   */
  client_id: string;
}
export interface ListModelsInput {
  /**
   * Only this provider's models.
   */
  provider?: string;
  /**
   * The most models to return.
   *
   * @default 100
   */
  limit: number;
  /**
   * How many to skip.
   *
   * @default 0
   */
  offset: number;
}
export interface ListModelsOutput {
  /**
   * What a new session gets.
   */
  default: {
    /**
     * The model's id.
     */
    model: string;
    /**
     * The provider's id.
     */
    provider: string;
    /**
     * Null for a model that has no efforts.
     */
    reasoning_effort: string | null;
  };
  /**
   * Each provider that has a key.
   */
  providers: {
    /**
     * Its id.
     */
    provider: string;
    /**
     * Its name for people.
     */
    name: string;
    /**
     * Its models on this page.
     */
    models: {
      /**
       * What to give as `model`.
       */
      id: string;
      /**
       * The id without its version.
       */
      alias: string;
      /**
       * Its name for people.
       */
      name: string;
      /**
       * How hard it can be told to think.
       */
      reasoning: {
        /**
         * Empty if there is no choice.
         */
        efforts: {
          /**
           * What to give as reasoning_effort.
           */
          id: string;
          /**
           * Its name for people.
           */
          name: string;
        }[];
        /**
         * The effort that it uses unless told.
         */
        default_effort: string | null;
      };
      /**
       * Whether it can see images. Null if unknown.
       */
      accepts_images: boolean | null;
      /**
       * The most tokens that it can read.
       */
      context_window: number | null;
      /**
       * The most tokens in one answer.
       */
      max_output_tokens: number | null;
      /**
       * What it can read, such as text and image.
       */
      input_modalities: string[] | null;
      /**
       * False if dsh could not describe the model.
       */
      capabilities_available: boolean;
      /**
       * Why it could not.
       */
      capability_error?: string;
    }[];
  }[];
  /**
   * How many models there are on all pages.
   */
  total: number;
  /**
   * Whether there is another page.
   */
  has_more: boolean;
  /**
   * Recent failures, by the provider's id.
   */
  provider_health: {
    [k: string]: {
      /**
       * The figures in one word. `unknown` means that there were no turns.
       */
      state: "ok" | "degraded" | "unstable" | "unknown";
      /**
       * The turns that used it.
       */
      turns: number;
      /**
       * The turns that failed.
       */
      failures: number;
      /**
       * The requests that dsh had to repeat.
       */
      retries: number;
      /**
       * Failures for each turn.
       */
      error_rate: number;
      /**
       * Retries for each turn.
       */
      retry_rate: number;
      /**
       * What the latest failure said.
       */
      last_error_message: string | null;
      /**
       * dsh's code for it.
       */
      last_error_code: string | null;
      /**
       * Its HTTP status.
       */
      last_error_http_status: number | null;
      /**
       * When it happened, in ISO 8601.
       */
      last_error_at: string | null;
      /**
       * How far back the figures go.
       */
      window_seconds: number;
    };
  };
  /**
   * What provider_health covers.
   */
  health_scope: {
    /**
     * When this host began to count, in ISO 8601.
     */
    observed_since: string;
    /**
     * How far back the figures go.
     */
    window_seconds: number;
    /**
     * The same, in words.
     */
    note: string;
  };
}
export interface ListModesInput {
  [k: string]: never;
}
export interface ListModesOutput {
  /**
   * Every mode that dsh has.
   */
  modes: {
    /**
     * What to give as `mode`.
     */
    id: string;
    /**
     * Its name for people.
     */
    name: string;
    /**
     * What it is for.
     */
    description?: string;
    /**
     * False if dsh cannot load it.
     */
    available: boolean;
    /**
     * Why dsh cannot.
     */
    broken?: string;
    /**
     * Whether it is dsh's own default.
     */
    is_default: boolean;
  }[];
  /**
   * The default of sessions made here.
   */
  mcp_default: string;
  /**
   * dsh's own default.
   */
  default_mode: string;
  /**
   * When a mode can be changed.
   */
  note: string;
}
export interface ListPermissionsInput {
  [k: string]: never;
}
export interface ListPermissionsOutput {
  /**
   * Every level.
   */
  options: {
    /**
     * What to give as `permission`.
     */
    value: string;
    /**
     * False if it is above the ceiling.
     */
    allowed: boolean;
    /**
     * Its name for people.
     */
    name: string;
    /**
     * What it lets dsh do.
     */
    description?: string;
    /**
     * What may be written: read-only, workspace-write or danger-full-access.
     */
    sandbox: string;
    /**
     * `ask` if dsh may ask for more than that, and `never` if not.
     */
    approval: string;
  }[];
  /**
   * The ceiling: the most that your work may do.
   */
  max_permission: string;
  /**
   * The default of sessions made here.
   */
  mcp_default: string;
  /**
   * dsh's own default.
   */
  default_preset: string;
  /**
   * Those that can be chosen.
   */
  default_options: {
    /**
     * What to give as `permission`.
     */
    value: string;
    /**
     * False if it is above the ceiling.
     */
    allowed: boolean;
    /**
     * Its name for people.
     */
    name: string;
    /**
     * What it lets dsh do.
     */
    description?: string;
    /**
     * What may be written: read-only, workspace-write or danger-full-access.
     */
    sandbox: string;
    /**
     * `ask` if dsh may ask for more than that, and `never` if not.
     */
    approval: string;
  }[];
}
export interface ListSessionsInput {
  /**
   * Only sessions in the folder with this absolute path.
   */
  workspace?: string;
  /**
   * The most sessions to return.
   *
   * @default 20
   */
  limit: number;
  /**
   * Also list sessions that have had no message.
   *
   * @default false
   */
  include_blank: boolean;
  /**
   * The next_cursor of the page before.
   */
  cursor?: string;
}
export interface ListSessionsOutput {
  /**
   * Latest first.
   */
  sessions: {
    /**
     * The session's id. It keeps working after a restart.
     */
    session_id: string;
    /**
     * The person is being asked. Call dsh_wait so that your client can show the request.
     */
    waiting_for_approval: boolean;
    /**
     * The session's title, once it has one.
     */
    title: string | null;
    /**
     * The absolute path of the session's folder.
     */
    workspace: string;
    /**
     * When it last changed, in ISO 8601.
     */
    updated_at: string;
    /**
     * True if the session has had no message.
     */
    blank: boolean;
    /**
     * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
     */
    status: "running" | "waiting_for_answer" | "idle" | "cold";
    /**
     * Whether work is running or queued.
     */
    running: boolean;
    /**
     * Whether dsh has asked a question that is still open.
     */
    waiting_for_answer: boolean;
    /**
     * How many batches of questions are open.
     */
    pending_question_count: number;
    /**
     * The same as pending_question_count.
     */
    open_question_count: number;
  }[];
  /**
   * Whether there is another page.
   */
  has_more: boolean;
  /**
   * The `cursor` that gives the next page. Null on the last one.
   */
  next_cursor: string | null;
  /**
   * How many are on this page.
   */
  count: number;
}
export interface ListWorkspacesInput {
  /**
   * The most workspaces to return.
   *
   * @default 200
   */
  limit: number;
  /**
   * How many to skip.
   *
   * @default 0
   */
  offset: number;
}
export interface ListWorkspacesOutput {
  /**
   * The registered folders on this page.
   */
  workspaces: {
    /**
     * Its id.
     */
    workspace_id: string;
    /**
     * Its absolute path.
     */
    path: string;
    /**
     * Its name for people.
     */
    title: string;
    /**
     * Its sessions, without archived ones.
     */
    session_count: number;
  }[];
  /**
   * How many there are on all pages.
   */
  total: number;
  /**
   * Whether there is another page.
   */
  has_more: boolean;
}
export interface RemoveWorkspaceInput {
  /**
   * From dsh_list_workspaces.
   */
  workspace_id: string;
  /**
   * Refuse if it has sessions that are not archived.
   *
   * @default true
   */
  only_if_empty: boolean;
}
export interface RemoveWorkspaceOutput {
  /**
   * Always true. A refusal is a tool error.
   */
  removed: boolean;
  /**
   * The folder, which is still on disk.
   */
  path: string;
  /**
   * Its sessions that are not archived.
   */
  session_count: number;
  /**
   * The id that it had.
   */
  workspace_id: string;
}
export interface RunInput {
  /**
   * Work in a copy of the project, uncommitted changes included. The project changes only with dsh_apply_changes. dsh_discard_changes drops the copy.
   *
   * @default false
   */
  isolate: boolean;
  /**
   * A short name for the session. By default dsh makes one up.
   */
  title?: string;
  /**
   * What dsh should do. It sees none of your context, so say all that it needs.
   */
  message: string;
  /**
   * A shell command, such as `npm test`. The bridge itself runs it in the session's sandbox when the work ends, and gives the result as `verified`. A slash command that starts no turn is not checked.
   */
  verify?: string;
  /**
   * How many times a failure of `verify` goes back to dsh to be fixed.
   *
   * @default 0
   */
  verify_retries: number;
  /**
   * A JSON Schema for the answer, which then comes back as `output`. dsh gets two more tries at one that does not match.
   */
  output_schema?: {
    [k: string]: unknown;
  };
  /**
   * Ends the work at the first of these limits, subagents included. The session can be continued. The operator may have set lower caps.
   */
  budget?: {
    /**
     * Requests to the model.
     */
    steps?: number;
    /**
     * Input and output together. It is checked before each request, so the last one may go over.
     */
    tokens?: number;
    /**
     * From when dsh takes up the message, `verify` and background jobs included.
     */
    seconds?: number;
    /**
     * In the operator's currency, and only if they have set prices. It is checked before each request.
     */
    cost?: number;
  };
  /**
   * Files or images to attach. A relative path starts at the workspace.
   *
   * @maxItems 50
   */
  files?: string[];
  /**
   * False returns at once. Collect the result with dsh_wait.
   *
   * @default true
   */
  wait: boolean;
  /**
   * Also wait for the commands that dsh left running in the background, and for what it does when they end.
   *
   * @default false
   */
  include_jobs: boolean;
  /**
   * Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.
   */
  timeout_seconds?: number;
  /**
   * The absolute path of the folder to work in. By default, your client's project.
   */
  workspace?: string;
  /**
   * From dsh_list_workspaces.
   */
  workspace_id?: string;
  /**
   * The set of tools, from dsh_list_modes. By default, standard.
   */
  mode?: string;
  /**
   * From dsh_list_permissions, such as read-only. By default, workspace-write.
   */
  permission?: string;
  /**
   * Whether the folder joins dsh_list_workspaces. By default it does, unless writable_roots is given.
   */
  register_workspace?: boolean;
  /**
   * Absolute paths of other existing folders that may be written. Needs `workspace`.
   *
   * @maxItems 32
   */
  writable_roots?: string[];
  /**
   * An id, name or alias from dsh_list_models, such as deepseek/flash.
   */
  model?: string;
  /**
   * With `model`, when several providers have it.
   */
  provider?: string;
  /**
   * One of the model's efforts in dsh_list_models, such as off, low, high or max.
   */
  reasoning_effort?: string;
}
export interface RunOutput {
  /**
   * The title that you gave.
   */
  title?: string;
  /**
   * The work is not over.
   */
  pending: boolean;
  /**
   * What to call now.
   */
  next?: string;
  /**
   * What dsh is doing, after a wait that timed out.
   */
  activity?: string;
  /**
   * What the user should be told, such as that an attachment was set aside. Each comes once.
   */
  notices?: string[];
  /**
   * What dsh is asking, for dsh_answer_question.
   */
  pending_questions: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.
   */
  reply?: string;
  /**
   * The answer, which matches your `output_schema`.
   */
  output?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  /**
   * Why the answer does not match your `output_schema`.
   */
  output_error?: string;
  /**
   * The last run of `verify`, if you gave one.
   */
  verified?: {
    /**
     * Whether it ran and exited with 0.
     */
    ok: boolean;
    /**
     * Null if it did not run to its end.
     */
    exit_code: number | null;
    /**
     * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
     */
    output?: string;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * How many times it ran.
     */
    attempts: number;
    /**
     * What was run.
     */
    command: string;
  };
  /**
   * The limit that ended the work.
   */
  budget_exceeded?: "steps" | "tokens" | "seconds" | "cost";
  /**
   * The last five shell commands, subagents' too, after up to three earlier ones that failed.
   */
  commands?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * Null unless `state` is `exited`.
     */
    exit_code: number | null;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * `not_run` means that it was refused, or could not start.
     */
    state: "exited" | "running" | "stopped" | "not_run";
    /**
     * The end of what it printed, if it failed.
     */
    output?: string;
  }[];
  /**
   * How many of all its commands failed, were stopped or were refused.
   */
  commands_failed?: number;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * What the tokens cost, if the operator has set prices.
   */
  cost?: {
    /**
     * In that currency.
     */
    amount: number;
    /**
     * An ISO 4217 code, such as USD.
     */
    currency: string;
  };
  /**
   * For an isolated task, where its work stands.
   */
  isolation?: {
    /**
     * While it is `unapplied`, the project has none of it.
     */
    state: "unapplied" | "applied" | "discarded";
    /**
     * The folder that the task was given.
     */
    project: string;
    /**
     * The folder that it works in.
     */
    copy: string;
  };
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    /**
     * The tool that dsh wanted to use.
     */
    tool: string;
    /**
     * Why it did not run.
     */
    reason: string;
  }[];
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok?: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  /**
   * Why the work failed.
   */
  error?: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage?: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The first 200.
   */
  files_changed?: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total?: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note?: string;
  /**
   * The absolute path of the session's folder.
   */
  workspace: string;
  /**
   * The message's id, for dsh_wait and dsh_get_turn_result.
   */
  request_id: string;
  /**
   * Whether dsh has begun on the message.
   */
  message_seen: boolean;
  /**
   * Always true. A refusal is a tool error.
   */
  accepted: boolean;
  /**
   * What ended the wait.
   */
  event?: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * Whether the wait ran out while the work goes on.
   */
  timed_out: boolean;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  /**
   * The event after which this wait looked for an ending.
   */
  since: number;
  /**
   * The number of the session's latest event, or -1 if it has none.
   */
  last_seq: number;
  /**
   * How long this call waited.
   */
  waited_ms: number;
  /**
   * The same, in seconds.
   */
  waited_seconds: number;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
  /**
   * Whether the reply is cut. dsh_get_messages has all of it.
   */
  reply_truncated?: boolean;
  /**
   * For the rest of a cut reply, give this to dsh_wait as reply_offset.
   */
  next_reply_offset?: number;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Whether it was cancelled.
   */
  stopped?: boolean;
  /**
   * Whether it was cancelled, or its process ended.
   */
  interrupted?: boolean;
  /**
   * What cancelled it.
   */
  abort_reason?: {
    /**
     * Such as user.
     */
    kind: string;
  } | null;
  /**
   * The first 20 of dsh's tool calls that are under way.
   */
  active_tools?: {
    /**
     * The tool, such as bash.
     */
    name: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string;
    /**
     * The call's id.
     */
    call_id: string;
    /**
     * The number of the event that began it.
     */
    seq: number;
  }[];
  /**
   * How many times the model answered.
   */
  assistant_messages?: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at?: string | null;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at?: string | null;
  /**
   * The number of its first event.
   */
  start_seq?: number | null;
  /**
   * The number of its last event, once it has ended.
   */
  end_seq?: number | null;
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms?: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls?: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors?: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn?: number | null;
  /**
   * True while it is queued or running.
   */
  open?: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at?: string | null;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run?: number;
}
export interface SendMessageInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * While a turn runs, `queue` waits for a turn of its own and `steer` joins the running one.
   *
   * @default "queue"
   */
  mode: "queue" | "steer";
  /**
   * For this message only, such as low for routine work. It cannot be queued behind a running turn.
   */
  reasoning_effort?: string;
  /**
   * What dsh should do. It sees none of your context, so say all that it needs.
   */
  message: string;
  /**
   * A shell command, such as `npm test`. The bridge itself runs it in the session's sandbox when the work ends, and gives the result as `verified`. A slash command that starts no turn is not checked.
   */
  verify?: string;
  /**
   * How many times a failure of `verify` goes back to dsh to be fixed.
   *
   * @default 0
   */
  verify_retries: number;
  /**
   * A JSON Schema for the answer, which then comes back as `output`. dsh gets two more tries at one that does not match.
   */
  output_schema?: {
    [k: string]: unknown;
  };
  /**
   * Ends the work at the first of these limits, subagents included. The session can be continued. The operator may have set lower caps.
   */
  budget?: {
    /**
     * Requests to the model.
     */
    steps?: number;
    /**
     * Input and output together. It is checked before each request, so the last one may go over.
     */
    tokens?: number;
    /**
     * From when dsh takes up the message, `verify` and background jobs included.
     */
    seconds?: number;
    /**
     * In the operator's currency, and only if they have set prices. It is checked before each request.
     */
    cost?: number;
  };
  /**
   * Files or images to attach. A relative path starts at the workspace.
   *
   * @maxItems 50
   */
  files?: string[];
  /**
   * False returns at once. Collect the result with dsh_wait.
   *
   * @default true
   */
  wait: boolean;
  /**
   * Also wait for the commands that dsh left running in the background, and for what it does when they end.
   *
   * @default false
   */
  include_jobs: boolean;
  /**
   * Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.
   */
  timeout_seconds?: number;
}
export interface SendMessageOutput {
  /**
   * The work is not over.
   */
  pending: boolean;
  /**
   * What to call now.
   */
  next?: string;
  /**
   * What dsh is doing, after a wait that timed out.
   */
  activity?: string;
  /**
   * What the user should be told, such as that an attachment was set aside. Each comes once.
   */
  notices?: string[];
  /**
   * What dsh is asking, for dsh_answer_question.
   */
  pending_questions: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.
   */
  reply?: string;
  /**
   * The answer, which matches your `output_schema`.
   */
  output?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  /**
   * Why the answer does not match your `output_schema`.
   */
  output_error?: string;
  /**
   * The last run of `verify`, if you gave one.
   */
  verified?: {
    /**
     * Whether it ran and exited with 0.
     */
    ok: boolean;
    /**
     * Null if it did not run to its end.
     */
    exit_code: number | null;
    /**
     * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
     */
    output?: string;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * How many times it ran.
     */
    attempts: number;
    /**
     * What was run.
     */
    command: string;
  };
  /**
   * The limit that ended the work.
   */
  budget_exceeded?: "steps" | "tokens" | "seconds" | "cost";
  /**
   * The last five shell commands, subagents' too, after up to three earlier ones that failed.
   */
  commands?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * Null unless `state` is `exited`.
     */
    exit_code: number | null;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * `not_run` means that it was refused, or could not start.
     */
    state: "exited" | "running" | "stopped" | "not_run";
    /**
     * The end of what it printed, if it failed.
     */
    output?: string;
  }[];
  /**
   * How many of all its commands failed, were stopped or were refused.
   */
  commands_failed?: number;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * What the tokens cost, if the operator has set prices.
   */
  cost?: {
    /**
     * In that currency.
     */
    amount: number;
    /**
     * An ISO 4217 code, such as USD.
     */
    currency: string;
  };
  /**
   * For an isolated task, where its work stands.
   */
  isolation?: {
    /**
     * While it is `unapplied`, the project has none of it.
     */
    state: "unapplied" | "applied" | "discarded";
    /**
     * The folder that the task was given.
     */
    project: string;
    /**
     * The folder that it works in.
     */
    copy: string;
  };
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    /**
     * The tool that dsh wanted to use.
     */
    tool: string;
    /**
     * Why it did not run.
     */
    reason: string;
  }[];
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok?: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  /**
   * Why the work failed.
   */
  error?: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage?: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The first 200.
   */
  files_changed?: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total?: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note?: string;
  /**
   * The message's id, for dsh_wait and dsh_get_turn_result.
   */
  request_id: string;
  /**
   * Whether dsh has begun on the message.
   */
  message_seen: boolean;
  /**
   * Always true. A refusal is a tool error.
   */
  accepted: boolean;
  /**
   * What ended the wait.
   */
  event?: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * Whether the wait ran out while the work goes on.
   */
  timed_out: boolean;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  /**
   * The event after which this wait looked for an ending.
   */
  since: number;
  /**
   * The number of the session's latest event, or -1 if it has none.
   */
  last_seq: number;
  /**
   * How long this call waited.
   */
  waited_ms: number;
  /**
   * The same, in seconds.
   */
  waited_seconds: number;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
  /**
   * Whether the reply is cut. dsh_get_messages has all of it.
   */
  reply_truncated?: boolean;
  /**
   * For the rest of a cut reply, give this to dsh_wait as reply_offset.
   */
  next_reply_offset?: number;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Whether it was cancelled.
   */
  stopped?: boolean;
  /**
   * Whether it was cancelled, or its process ended.
   */
  interrupted?: boolean;
  /**
   * What cancelled it.
   */
  abort_reason?: {
    /**
     * Such as user.
     */
    kind: string;
  } | null;
  /**
   * The first 20 of dsh's tool calls that are under way.
   */
  active_tools?: {
    /**
     * The tool, such as bash.
     */
    name: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string;
    /**
     * The call's id.
     */
    call_id: string;
    /**
     * The number of the event that began it.
     */
    seq: number;
  }[];
  /**
   * How many times the model answered.
   */
  assistant_messages?: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at?: string | null;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at?: string | null;
  /**
   * The number of its first event.
   */
  start_seq?: number | null;
  /**
   * The number of its last event, once it has ended.
   */
  end_seq?: number | null;
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms?: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls?: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors?: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn?: number | null;
  /**
   * True while it is queued or running.
   */
  open?: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at?: string | null;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run?: number;
}
export interface SetModeInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * From dsh_list_modes.
   */
  mode: string;
}
export interface SetModeOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The mode from now on.
   */
  selected: string;
  /**
   * The mode before.
   */
  previous: string;
  /**
   * Whether the session has had a turn, and so keeps its mode.
   */
  locked: boolean;
  /**
   * When the mode locks.
   */
  note: string;
}
export interface SetModelInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * An id, name or alias from dsh_list_models, such as deepseek/flash.
   */
  model?: string;
  /**
   * With `model`, when several providers have it.
   */
  provider?: string;
  /**
   * One of the model's efforts in dsh_list_models, such as off, low, high or max.
   */
  reasoning_effort?: string;
}
export interface SetModelOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The model from now on.
   */
  selected: {
    /**
     * The model's id.
     */
    model: string;
    /**
     * The provider's id.
     */
    provider: string;
    /**
     * Null for a model that has no efforts.
     */
    reasoning_effort: string | null;
  };
  /**
   * The model before.
   */
  previous: {
    /**
     * The model's id.
     */
    model: string;
    /**
     * The provider's id.
     */
    provider: string;
    /**
     * Null for a model that has no efforts.
     */
    reasoning_effort: string | null;
  };
}
export interface SetPermissionInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * From dsh_list_permissions, such as read-only or workspace-write.
   */
  permission: string;
}
export interface SetPermissionOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The level from now on.
   */
  selected: {
    /**
     * The level's name, as in dsh_list_permissions.
     */
    preset: string;
    /**
     * What may be written: read-only, workspace-write or danger-full-access.
     */
    sandbox: string;
    /**
     * `ask` if dsh may ask for more than that, and `never` if not.
     */
    approval: string;
  };
  /**
   * The level before.
   */
  previous: {
    /**
     * The level's name, as in dsh_list_permissions.
     */
    preset: string;
    /**
     * What may be written: read-only, workspace-write or danger-full-access.
     */
    sandbox: string;
    /**
     * `ask` if dsh may ask for more than that, and `never` if not.
     */
    approval: string;
  };
  /**
   * Whether a conversation under way learns of the change at its next step.
   */
  notified: boolean;
  /**
   * When the change applies.
   */
  note: string;
}
export interface StopClientSessionsInput {
  [k: string]: never;
}
export interface StopClientSessionsOutput {
  /**
   * Those that had something to stop.
   */
  sessions: {
    /**
     * The session's id. It keeps working after a restart.
     */
    session_id: string;
    /**
     * Whether running work was stopped.
     */
    stopped: boolean;
    /**
     * Queued messages that were dropped.
     */
    cleared: number;
  }[];
  /**
   * How many those are.
   */
  count: number;
  /**
   * The id that the bridge gave you as a client.
   */
  client_id: string;
}
export interface StopSessionInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface StopSessionOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * False if nothing was running.
   */
  stopped: boolean;
  /**
   * How many background jobs were ended.
   */
  jobs_stopped: number;
  /**
   * `cancelling` if a turn was running.
   */
  status: "cancelling" | "idle";
}
export interface WaitInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id?: string;
  /**
   * In place of session_id. Gives the first of them that has ended or needs someone. Without either, all the sessions whose result you have yet to get.
   *
   * @minItems 1
   * @maxItems 100
   */
  session_ids?: string[];
  /**
   * Also wait for the commands that dsh left running in the background, and for what it does when they end.
   *
   * @default false
   */
  include_jobs: boolean;
  /**
   * Where the reply starts, from next_reply_offset.
   *
   * @default 0
   */
  reply_offset: number;
  /**
   * The `since` of dsh_send_message, or the last `cursor`. By default, now. -1 is the session's start.
   */
  since?: number;
  /**
   * Wait for this message, and not for a turn ahead of it in the queue.
   */
  request_id?: string;
  /**
   * Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.
   */
  timeout_seconds?: number;
}
export interface WaitOutput {
  /**
   * The session's title, when you wait for several.
   */
  title?: string;
  /**
   * When you wait for several: how many of them still have a result to come.
   */
  remaining?: number;
  /**
   * The work is not over.
   */
  pending: boolean;
  /**
   * What to call now.
   */
  next?: string;
  /**
   * What dsh is doing, after a wait that timed out.
   */
  activity?: string;
  /**
   * What the user should be told, such as that an attachment was set aside. Each comes once.
   */
  notices?: string[];
  /**
   * What dsh is asking, for dsh_answer_question.
   */
  pending_questions: {
    /**
     * The batch's id.
     */
    call_id: string;
    /**
     * Answer them all in one call.
     */
    questions: {
      /**
       * The question's id.
       */
      id: string;
      /**
       * What dsh wants to know.
       */
      question: string;
      /**
       * More about it.
       */
      detail?: string;
      /**
       * The answers that dsh suggests.
       */
      options: {
        /**
         * What to put in `selected`.
         */
        label: string;
        /**
         * What this answer means.
         */
        description?: string;
        /**
         * Its place, from 0.
         */
        index: number;
        /**
         * The same as `label`.
         */
        id: string;
      }[];
      /**
       * Whether several options may be selected.
       */
      multi_select: boolean;
      /**
       * A short heading.
       */
      header?: string;
    }[];
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    /**
     * Always `open`.
     */
    state: "open";
  }[];
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  /**
   * What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.
   */
  reply?: string;
  /**
   * The answer, which matches your `output_schema`.
   */
  output?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  /**
   * Why the answer does not match your `output_schema`.
   */
  output_error?: string;
  /**
   * The last run of `verify`, if you gave one.
   */
  verified?: {
    /**
     * Whether it ran and exited with 0.
     */
    ok: boolean;
    /**
     * Null if it did not run to its end.
     */
    exit_code: number | null;
    /**
     * The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.
     */
    output?: string;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * How many times it ran.
     */
    attempts: number;
    /**
     * What was run.
     */
    command: string;
  };
  /**
   * The limit that ended the work.
   */
  budget_exceeded?: "steps" | "tokens" | "seconds" | "cost";
  /**
   * The last five shell commands, subagents' too, after up to three earlier ones that failed.
   */
  commands?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * Null unless `state` is `exited`.
     */
    exit_code: number | null;
    /**
     * Whether the sandbox stopped it.
     */
    blocked: boolean;
    /**
     * `not_run` means that it was refused, or could not start.
     */
    state: "exited" | "running" | "stopped" | "not_run";
    /**
     * The end of what it printed, if it failed.
     */
    output?: string;
  }[];
  /**
   * How many of all its commands failed, were stopped or were refused.
   */
  commands_failed?: number;
  /**
   * Commands that still run in the background. dsh may go back to work when one ends. The first 20.
   */
  jobs?: {
    /**
     * Its first 200 characters.
     */
    command: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * dsh's id for it.
     */
    id: string;
  }[];
  /**
   * What the tokens cost, if the operator has set prices.
   */
  cost?: {
    /**
     * In that currency.
     */
    amount: number;
    /**
     * An ISO 4217 code, such as USD.
     */
    currency: string;
  };
  /**
   * For an isolated task, where its work stands.
   */
  isolation?: {
    /**
     * While it is `unapplied`, the project has none of it.
     */
    state: "unapplied" | "applied" | "discarded";
    /**
     * The folder that the task was given.
     */
    project: string;
    /**
     * The folder that it works in.
     */
    copy: string;
  };
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    /**
     * The tool that dsh wanted to use.
     */
    tool: string;
    /**
     * Why it did not run.
     */
    reason: string;
  }[];
  /**
   * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
   */
  ok?: boolean | null;
  /**
   * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  /**
   * Why the work failed.
   */
  error?: {
    /**
     * What went wrong.
     */
    message: string;
    /**
     * dsh's code for it, such as AUTH or QUOTA.
     */
    code: string;
    /**
     * The provider's HTTP status.
     */
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  /**
   * The tokens that dsh's model used, subagents included.
   */
  usage?: {
    /**
     * The sum of the other four.
     */
    total_tokens: number;
    /**
     * Uncached input only.
     */
    input_tokens: number;
    /**
     * What the model wrote.
     */
    output_tokens: number;
    /**
     * Input that the provider had cached.
     */
    cache_read_tokens: number;
    /**
     * Input that the provider added to its cache.
     */
    cache_write_tokens: number;
  };
  /**
   * The first 200.
   */
  files_changed?: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    /**
     * What happened to it.
     */
    change: "created" | "modified" | "deleted" | "renamed";
    /**
     * The earlier path of a file that was renamed.
     */
    from?: string;
    /**
     * Someone else may have made this change, or part of it.
     */
    uncertain?: boolean;
  }[];
  /**
   * How many files changed in all.
   */
  files_changed_total?: number;
  /**
   * Empty, unless some changes could not be recorded.
   */
  changes_note?: string;
  /**
   * The latest turn that has ended. Null while `pending`.
   */
  last_turn: {
    /**
     * Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.
     */
    ok: boolean | null;
    /**
     * completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    /**
     * Why the work failed.
     */
    error: {
      /**
       * What went wrong.
       */
      message: string;
      /**
       * dsh's code for it, such as AUTH or QUOTA.
       */
      code: string;
      /**
       * The provider's HTTP status.
       */
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    /**
     * The tokens that dsh's model used, subagents included.
     */
    usage: {
      /**
       * The sum of the other four.
       */
      total_tokens: number;
      /**
       * Uncached input only.
       */
      input_tokens: number;
      /**
       * What the model wrote.
       */
      output_tokens: number;
      /**
       * Input that the provider had cached.
       */
      cache_read_tokens: number;
      /**
       * Input that the provider added to its cache.
       */
      cache_write_tokens: number;
    };
    /**
     * The ending in one word. `none` means that there has been no turn.
     */
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    /**
     * How long it took, or has taken so far.
     */
    duration_ms: number | null;
    /**
     * How many tools dsh called.
     */
    tool_calls: number;
    /**
     * How many of those calls failed. A command that exits with an error does not count.
     */
    tool_errors: number;
    /**
     * The number of its first turn. Null if it began none.
     */
    turn: number | null;
    /**
     * The message that it answers.
     */
    request_id: string | null;
    /**
     * True while it is queued or running.
     */
    open: boolean;
    /**
     * When it ended, in ISO 8601.
     */
    ended_at: string | null;
  } | null;
  /**
   * What ended the wait.
   */
  event: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * Whether the wait ran out while the work goes on.
   */
  timed_out: boolean;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  /**
   * The event after which this wait looked for an ending.
   */
  since: number;
  /**
   * The number of the session's latest event, or -1 if it has none.
   */
  last_seq: number;
  /**
   * How long this call waited.
   */
  waited_ms: number;
  /**
   * The same, in seconds.
   */
  waited_seconds: number;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether dsh has asked a question that is still open.
   */
  waiting_for_answer: boolean;
  /**
   * How many batches of questions are open.
   */
  pending_question_count: number;
  /**
   * The same as pending_question_count.
   */
  open_question_count: number;
  /**
   * Whether the reply is cut. dsh_get_messages has all of it.
   */
  reply_truncated?: boolean;
  /**
   * For the rest of a cut reply, give this to dsh_wait as reply_offset.
   */
  next_reply_offset?: number;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Whether it was cancelled.
   */
  stopped?: boolean;
  /**
   * Whether it was cancelled, or its process ended.
   */
  interrupted?: boolean;
  /**
   * What cancelled it.
   */
  abort_reason?: {
    /**
     * Such as user.
     */
    kind: string;
  } | null;
  /**
   * The first 20 of dsh's tool calls that are under way.
   */
  active_tools?: {
    /**
     * The tool, such as bash.
     */
    name: string;
    /**
     * How long it has run.
     */
    elapsed_ms: number;
    /**
     * When it began, in ISO 8601.
     */
    started_at: string;
    /**
     * The call's id.
     */
    call_id: string;
    /**
     * The number of the event that began it.
     */
    seq: number;
  }[];
  /**
   * How many times the model answered.
   */
  assistant_messages?: number;
  /**
   * When it began, in ISO 8601.
   */
  started_at?: string | null;
  /**
   * When the latest event happened, in ISO 8601.
   */
  last_event_at?: string | null;
  /**
   * The number of its first event.
   */
  start_seq?: number | null;
  /**
   * The number of its last event, once it has ended.
   */
  end_seq?: number | null;
  /**
   * The ending in one word. `none` means that there has been no turn.
   */
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  /**
   * How long it took, or has taken so far.
   */
  duration_ms?: number | null;
  /**
   * How many tools dsh called.
   */
  tool_calls?: number;
  /**
   * How many of those calls failed. A command that exits with an error does not count.
   */
  tool_errors?: number;
  /**
   * The number of its first turn. Null if it began none.
   */
  turn?: number | null;
  /**
   * The message that it answers.
   */
  request_id?: string | null;
  /**
   * True while it is queued or running.
   */
  open?: boolean;
  /**
   * When it ended, in ISO 8601.
   */
  ended_at?: string | null;
  /**
   * How many commands, and other tools that may write anywhere, were run.
   */
  commands_run?: number;
}
export interface WatchInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * The `cursor` of the call before. The call then waits for a new step, or for the work to end. Without it, you get the steps since the latest message at once.
   */
  cursor?: string;
  /**
   * False returns at once even with a cursor.
   *
   * @default true
   */
  wait: boolean;
  /**
   * Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.
   */
  timeout_seconds?: number;
}
export interface WatchOutput {
  /**
   * The session's id. It keeps working after a restart.
   */
  session_id: string;
  /**
   * Oldest first.
   */
  steps: {
    /**
     * A message, a tool call, a call or command that failed, the result of `verify`, or a turn that ended early.
     */
    kind: "user" | "assistant" | "call" | "failure" | "check" | "end";
    /**
     * What happened, cut at 4,000 characters.
     */
    text: string;
    /**
     * The id of the subagent that did it.
     */
    subagent?: string;
  }[];
  /**
   * The `cursor` of the next call.
   */
  cursor: string;
  /**
   * Whether work is running or queued.
   */
  running: boolean;
  /**
   * Whether more steps are ready.
   */
  has_more: boolean;
}

export interface Tools {
  dsh_answer_question: { input: AnswerQuestionInput; output: AnswerQuestionOutput };
  dsh_apply_changes: { input: ApplyChangesInput; output: ApplyChangesOutput };
  dsh_archive_session: { input: ArchiveSessionInput; output: ArchiveSessionOutput };
  dsh_create_session: { input: CreateSessionInput; output: CreateSessionOutput };
  dsh_discard_changes: { input: DiscardChangesInput; output: DiscardChangesOutput };
  dsh_get_changes: { input: GetChangesInput; output: GetChangesOutput };
  dsh_get_messages: { input: GetMessagesInput; output: GetMessagesOutput };
  dsh_get_questions: { input: GetQuestionsInput; output: GetQuestionsOutput };
  dsh_get_session: { input: GetSessionInput; output: GetSessionOutput };
  dsh_get_status: { input: GetStatusInput; output: GetStatusOutput };
  dsh_get_turn_result: { input: GetTurnResultInput; output: GetTurnResultOutput };
  dsh_list_client_sessions: { input: ListClientSessionsInput; output: ListClientSessionsOutput };
  dsh_list_models: { input: ListModelsInput; output: ListModelsOutput };
  dsh_list_modes: { input: ListModesInput; output: ListModesOutput };
  dsh_list_permissions: { input: ListPermissionsInput; output: ListPermissionsOutput };
  dsh_list_sessions: { input: ListSessionsInput; output: ListSessionsOutput };
  dsh_list_workspaces: { input: ListWorkspacesInput; output: ListWorkspacesOutput };
  dsh_remove_workspace: { input: RemoveWorkspaceInput; output: RemoveWorkspaceOutput };
  dsh_run: { input: RunInput; output: RunOutput };
  dsh_send_message: { input: SendMessageInput; output: SendMessageOutput };
  dsh_set_mode: { input: SetModeInput; output: SetModeOutput };
  dsh_set_model: { input: SetModelInput; output: SetModelOutput };
  dsh_set_permission: { input: SetPermissionInput; output: SetPermissionOutput };
  dsh_stop_client_sessions: { input: StopClientSessionsInput; output: StopClientSessionsOutput };
  dsh_stop_session: { input: StopSessionInput; output: StopSessionOutput };
  dsh_wait: { input: WaitInput; output: WaitOutput };
  dsh_watch: { input: WatchInput; output: WatchOutput };
}

export type ToolName = keyof Tools;
