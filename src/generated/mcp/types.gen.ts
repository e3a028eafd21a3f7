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
  /**
   * The absolute path of the folder to work in. It is created if missing. Give this or workspace_id.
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
}
export interface ModelChoice {
  provider: string;
  model: string;
  reasoning_effort: string | null;
}
export interface Permission {
  preset: string;
  sandbox: string;
  approval: string;
}
export interface SessionFacts {
  session_id: string;
  workspace_id: string | null;
  workspace: string;
  sandbox_root: string;
  writable_roots: string[];
  registered_workspace: boolean;
  /**
   * `exact` is the workspace and writable_roots, and no folder around them.
   */
  sandbox_scope: "workspace" | "exact";
  mode: string;
  /**
   * The same as `mode`.
   */
  agent_preset: string;
  model: {
    provider: string;
    model: string;
    reasoning_effort: string | null;
  };
  permission: {
    preset: string;
    sandbox: string;
    approval: string;
  };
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
    change: "created" | "modified";
  }[];
  files_changed_total: number;
  /**
   * Shell commands and other tools whose changes to files cannot be seen.
   */
  commands_run: number;
  changes_note: string;
}
export interface Message {
  role: "user" | "assistant";
  seq: number;
  time: string;
  text: string;
  request_id?: string;
  /**
   * The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.
   */
  next_text_offset?: number;
}
export interface TurnError {
  message: string;
  code: string;
  status: number | null;
  /**
   * The same as `status`.
   */
  http_status: number | null;
}
export interface Usage {
  /**
   * Uncached input only.
   */
  input_tokens: number;
  output_tokens: number;
  cache_read_tokens: number;
  cache_write_tokens: number;
  total_tokens: number;
}
export interface TurnSummary {
  turn: number | null;
  open: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason: string | null;
  ok: boolean | null;
  outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls: number;
  tool_errors: number;
  duration_ms: number | null;
  ended_at: string | null;
  request_id: string | null;
}
export interface Batch {
  call_id: string;
  state: "open";
  /**
   * False while it is put to someone in an editor.
   */
  answerable: boolean;
  questions: {
    id: string;
    header?: string;
    question: string;
    detail?: string;
    multi_select: boolean;
    options: {
      /**
       * The same as `label`.
       */
      id: string;
      index: number;
      label: string;
      description?: string;
    }[];
  }[];
}
export interface ActiveTool {
  call_id: string;
  name: string;
  started_at: string;
  seq: number;
  elapsed_ms: number;
}
export interface Queue {
  next_turn: number;
  next_step: number;
  total: number;
  /**
   * The first 20.
   */
  messages: {
    target: "next_turn" | "next_step";
    message_id: string;
    request_id: string;
    source: string;
    via: string;
    sent_at: string;
    mode: "queue" | "steer";
    preview: string;
  }[];
}
export interface Liveness {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
}
export interface SessionStatus {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  summary: string;
  archived: boolean;
  last_event_at: string | null;
  last_event_type: string | null;
  activity: {
    turn: number | null;
    open: boolean;
    running: boolean;
    started_at: string | null;
    elapsed_ms: number | null;
    tool_calls: number;
    tool_errors: number;
    current_tool: string | null;
    active_tools: {
      call_id: string;
      name: string;
      started_at: string;
      seq: number;
      elapsed_ms: number;
    }[];
    last_event_at: string | null;
    last_event_type: string | null;
    last_event_age_ms: number | null;
  };
  queue: {
    next_turn: number;
    next_step: number;
    total: number;
    /**
     * The first 20.
     */
    messages: {
      target: "next_turn" | "next_step";
      message_id: string;
      request_id: string;
      source: string;
      via: string;
      sent_at: string;
      mode: "queue" | "steer";
      preview: string;
    }[];
  };
  /**
   * The latest turn that has ended.
   */
  last_turn: {
    turn: number | null;
    open: boolean;
    /**
     * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    ok: boolean | null;
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    error: {
      message: string;
      code: string;
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    usage: {
      /**
       * Uncached input only.
       */
      input_tokens: number;
      output_tokens: number;
      cache_read_tokens: number;
      cache_write_tokens: number;
      total_tokens: number;
    };
    tool_calls: number;
    tool_errors: number;
    duration_ms: number | null;
    ended_at: string | null;
    request_id: string | null;
  } | null;
}
export interface Denial {
  tool: string;
  reason: string;
}
export interface TurnResult {
  turn: number | null;
  open: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason: string | null;
  ok: boolean | null;
  outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls: number;
  tool_errors: number;
  duration_ms: number | null;
  ended_at: string | null;
  request_id: string | null;
  /**
   * The last text that dsh wrote, up to 40,000 characters.
   */
  reply: string;
  /**
   * dsh_get_messages has the rest.
   */
  reply_truncated: boolean;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied: {
    tool: string;
    reason: string;
  }[];
  abort_reason: {
    kind: string;
  } | null;
  stopped: boolean;
  interrupted: boolean;
  assistant_messages: number;
  started_at: string | null;
  last_event_at: string | null;
  start_seq: number | null;
  end_seq: number | null;
  active_tools: {
    call_id: string;
    name: string;
    started_at: string;
    seq: number;
    elapsed_ms: number;
  }[];
}
export interface WaitResult {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  turn?: number | null;
  open?: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  ok?: boolean | null;
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error?: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage?: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls?: number;
  tool_errors?: number;
  duration_ms?: number | null;
  ended_at?: string | null;
  request_id?: string | null;
  /**
   * The last text that dsh wrote, up to 40,000 characters.
   */
  reply?: string;
  /**
   * dsh_get_messages has the rest.
   */
  reply_truncated?: boolean;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    tool: string;
    reason: string;
  }[];
  abort_reason?: {
    kind: string;
  } | null;
  stopped?: boolean;
  interrupted?: boolean;
  assistant_messages?: number;
  started_at?: string | null;
  last_event_at?: string | null;
  start_seq?: number | null;
  end_seq?: number | null;
  active_tools?: {
    call_id: string;
    name: string;
    started_at: string;
    seq: number;
    elapsed_ms: number;
  }[];
  event: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * The work is not over.
   */
  pending: boolean;
  timed_out: boolean;
  /**
   * What to call now.
   */
  next?: string;
  since: number;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  last_seq: number;
  waited_ms: number;
  waited_seconds: number;
  pending_questions: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
  }[];
}
export interface SendResult {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  turn?: number | null;
  open?: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  ok?: boolean | null;
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error?: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage?: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls?: number;
  tool_errors?: number;
  duration_ms?: number | null;
  ended_at?: string | null;
  request_id: string;
  /**
   * The last text that dsh wrote, up to 40,000 characters.
   */
  reply?: string;
  /**
   * dsh_get_messages has the rest.
   */
  reply_truncated?: boolean;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    tool: string;
    reason: string;
  }[];
  abort_reason?: {
    kind: string;
  } | null;
  stopped?: boolean;
  interrupted?: boolean;
  assistant_messages?: number;
  started_at?: string | null;
  last_event_at?: string | null;
  start_seq?: number | null;
  end_seq?: number | null;
  active_tools?: {
    call_id: string;
    name: string;
    started_at: string;
    seq: number;
    elapsed_ms: number;
  }[];
  event?: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * The work is not over.
   */
  pending: boolean;
  timed_out: boolean;
  /**
   * What to call now.
   */
  next?: string;
  since: number;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  last_seq: number;
  waited_ms: number;
  waited_seconds: number;
  pending_questions: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
  }[];
  accepted: boolean;
  /**
   * Whether dsh has begun on the message.
   */
  message_seen: boolean;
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
  session_id: string;
  call_id: string;
  accepted: boolean;
  delivery: "tool_result";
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
  session_id: string;
  archived: boolean;
  workspace_id: string | null;
  workspace_removed: boolean;
  workspace_remaining_sessions: number;
}
export interface CreateSessionInput {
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
  /**
   * The absolute path of the folder to work in. It is created if missing. Give this or workspace_id.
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
   * Another name for `mode`.
   */
  agent_preset?: string;
}
export interface CreateSessionOutput {
  session_id: string;
  workspace_id: string | null;
  workspace: string;
  sandbox_root: string;
  writable_roots: string[];
  registered_workspace: boolean;
  /**
   * `exact` is the workspace and writable_roots, and no folder around them.
   */
  sandbox_scope: "workspace" | "exact";
  mode: string;
  /**
   * The same as `mode`.
   */
  agent_preset: string;
  model: {
    provider: string;
    model: string;
    reasoning_effort: string | null;
  };
  permission: {
    preset: string;
    sandbox: string;
    approval: string;
  };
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
   * The first 200.
   */
  files_changed: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    change: "created" | "modified";
  }[];
  files_changed_total: number;
  /**
   * Shell commands and other tools whose changes to files cannot be seen.
   */
  commands_run: number;
  changes_note: string;
  session_id: string;
  /**
   * The pages join into one diff.
   */
  diff: string;
  has_more: boolean;
  next_cursor: string | null;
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
  session_id: string;
  archived: boolean;
  messages: {
    role: "user" | "assistant";
    seq: number;
    time: string;
    text: string;
    request_id?: string;
    /**
     * The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.
     */
    next_text_offset?: number;
  }[];
  has_more: boolean;
  next_before_seq: number | null;
  last_turn: {
    turn: number | null;
    open: boolean;
    /**
     * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    ok: boolean | null;
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    error: {
      message: string;
      code: string;
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    usage: {
      /**
       * Uncached input only.
       */
      input_tokens: number;
      output_tokens: number;
      cache_read_tokens: number;
      cache_write_tokens: number;
      total_tokens: number;
    };
    tool_calls: number;
    tool_errors: number;
    duration_ms: number | null;
    ended_at: string | null;
    request_id: string | null;
  } | null;
}
export interface GetQuestionsInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface GetQuestionsOutput {
  session_id: string;
  waiting_for_answer: boolean;
  count: number;
  pending_questions: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
  }[];
  /**
   * The same as pending_questions.
   */
  batches: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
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
  session_id: string;
  workspace_id: string | null;
  workspace: string;
  sandbox_root: string;
  writable_roots: string[];
  registered_workspace: boolean;
  /**
   * `exact` is the workspace and writable_roots, and no folder around them.
   */
  sandbox_scope: "workspace" | "exact";
  mode: string;
  /**
   * The same as `mode`.
   */
  agent_preset: string;
  model: {
    provider: string;
    model: string;
    reasoning_effort: string | null;
  };
  permission: {
    preset: string;
    sandbox: string;
    approval: string;
  };
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  summary: string;
  archived: boolean;
  last_event_at: string | null;
  last_event_type: string | null;
  activity: {
    turn: number | null;
    open: boolean;
    running: boolean;
    started_at: string | null;
    elapsed_ms: number | null;
    tool_calls: number;
    tool_errors: number;
    current_tool: string | null;
    active_tools: {
      call_id: string;
      name: string;
      started_at: string;
      seq: number;
      elapsed_ms: number;
    }[];
    last_event_at: string | null;
    last_event_type: string | null;
    last_event_age_ms: number | null;
  };
  queue: {
    next_turn: number;
    next_step: number;
    total: number;
    /**
     * The first 20.
     */
    messages: {
      target: "next_turn" | "next_step";
      message_id: string;
      request_id: string;
      source: string;
      via: string;
      sent_at: string;
      mode: "queue" | "steer";
      preview: string;
    }[];
  };
  /**
   * The latest turn that has ended.
   */
  last_turn: {
    turn: number | null;
    open: boolean;
    /**
     * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    ok: boolean | null;
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    error: {
      message: string;
      code: string;
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    usage: {
      /**
       * Uncached input only.
       */
      input_tokens: number;
      output_tokens: number;
      cache_read_tokens: number;
      cache_write_tokens: number;
      total_tokens: number;
    };
    tool_calls: number;
    tool_errors: number;
    duration_ms: number | null;
    ended_at: string | null;
    request_id: string | null;
  } | null;
  title: string | null;
  blank: boolean;
  pending_questions: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
  }[];
  messages?: {
    role: "user" | "assistant";
    seq: number;
    time: string;
    text: string;
    request_id?: string;
    /**
     * The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.
     */
    next_text_offset?: number;
  }[];
}
export interface GetStatusInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface GetStatusOutput {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  summary: string;
  archived: boolean;
  last_event_at: string | null;
  last_event_type: string | null;
  activity: {
    turn: number | null;
    open: boolean;
    running: boolean;
    started_at: string | null;
    elapsed_ms: number | null;
    tool_calls: number;
    tool_errors: number;
    current_tool: string | null;
    active_tools: {
      call_id: string;
      name: string;
      started_at: string;
      seq: number;
      elapsed_ms: number;
    }[];
    last_event_at: string | null;
    last_event_type: string | null;
    last_event_age_ms: number | null;
  };
  queue: {
    next_turn: number;
    next_step: number;
    total: number;
    /**
     * The first 20.
     */
    messages: {
      target: "next_turn" | "next_step";
      message_id: string;
      request_id: string;
      source: string;
      via: string;
      sent_at: string;
      mode: "queue" | "steer";
      preview: string;
    }[];
  };
  /**
   * The latest turn that has ended.
   */
  last_turn: {
    turn: number | null;
    open: boolean;
    /**
     * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    ok: boolean | null;
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    error: {
      message: string;
      code: string;
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    usage: {
      /**
       * Uncached input only.
       */
      input_tokens: number;
      output_tokens: number;
      cache_read_tokens: number;
      cache_write_tokens: number;
      total_tokens: number;
    };
    tool_calls: number;
    tool_errors: number;
    duration_ms: number | null;
    ended_at: string | null;
    request_id: string | null;
  } | null;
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
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  turn: number | null;
  open: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason: string | null;
  ok: boolean | null;
  outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls: number;
  tool_errors: number;
  duration_ms: number | null;
  ended_at: string | null;
  request_id: string | null;
  /**
   * The last text that dsh wrote, up to 40,000 characters.
   */
  reply: string;
  /**
   * dsh_get_messages has the rest.
   */
  reply_truncated: boolean;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied: {
    tool: string;
    reason: string;
  }[];
  abort_reason: {
    kind: string;
  } | null;
  stopped: boolean;
  interrupted: boolean;
  assistant_messages: number;
  started_at: string | null;
  last_event_at: string | null;
  start_seq: number | null;
  end_seq: number | null;
  active_tools: {
    call_id: string;
    name: string;
    started_at: string;
    seq: number;
    elapsed_ms: number;
  }[];
  last_seq: number;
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
  client_id: string;
  sessions: {
    session_id: string;
    /**
     * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
     */
    status: "running" | "waiting_for_answer" | "idle" | "cold";
    running: boolean;
    waiting_for_answer: boolean;
    /**
     * The person is being asked. Call dsh_wait so that your client can show the request.
     */
    waiting_for_approval: boolean;
    pending_question_count: number;
    open_question_count: number;
    title: string | null;
    workspace: string;
    archived: boolean;
    queued: number;
    last_turn: {
      turn: number | null;
      open: boolean;
      /**
       * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
       */
      finish_reason: string | null;
      ok: boolean | null;
      outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
      error: {
        message: string;
        code: string;
        status: number | null;
        /**
         * The same as `status`.
         */
        http_status: number | null;
      } | null;
      usage: {
        /**
         * Uncached input only.
         */
        input_tokens: number;
        output_tokens: number;
        cache_read_tokens: number;
        cache_write_tokens: number;
        total_tokens: number;
      };
      tool_calls: number;
      tool_errors: number;
      duration_ms: number | null;
      ended_at: string | null;
      request_id: string | null;
    } | null;
  }[];
  total: number;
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
  default: {
    provider: string;
    model: string;
    reasoning_effort: string | null;
  };
  total: number;
  has_more: boolean;
  providers: {
    provider: string;
    name: string;
    models: {
      id: string;
      name: string;
      /**
       * The id without its version.
       */
      alias: string;
      input_modalities: string[] | null;
      accepts_images: boolean | null;
      context_window: number | null;
      max_output_tokens: number | null;
      capabilities_available: boolean;
      capability_error?: string;
      reasoning: {
        efforts: {
          id: string;
          name: string;
        }[];
        default_effort: string | null;
      };
    }[];
  }[];
  provider_health: {
    [k: string]: {
      window_seconds: number;
      turns: number;
      failures: number;
      retries: number;
      error_rate: number;
      retry_rate: number;
      state: "ok" | "degraded" | "unstable" | "unknown";
      last_error_at: string | null;
      last_error_code: string | null;
      last_error_http_status: number | null;
      last_error_message: string | null;
    };
  };
  health_scope: {
    observed_since: string;
    window_seconds: number;
    note: string;
  };
}
export interface ListModesInput {
  [k: string]: never;
}
export interface ListModesOutput {
  /**
   * dsh's own default.
   */
  default_mode: string;
  /**
   * The default of sessions made here.
   */
  mcp_default: string;
  note: string;
  modes: {
    id: string;
    name: string;
    description?: string;
    is_default: boolean;
    available: boolean;
    broken?: string;
  }[];
}
export interface ListPermissionsInput {
  [k: string]: never;
}
export interface ListPermissionsOutput {
  /**
   * dsh's own default.
   */
  default_preset: string;
  /**
   * The default of sessions made here.
   */
  mcp_default: string;
  max_permission: string;
  /**
   * Every level.
   */
  options: {
    value: string;
    name: string;
    description?: string;
    sandbox: string;
    approval: string;
    allowed: boolean;
  }[];
  /**
   * Those that can be chosen.
   */
  default_options: {
    value: string;
    name: string;
    description?: string;
    sandbox: string;
    approval: string;
    allowed: boolean;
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
  sessions: {
    session_id: string;
    /**
     * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
     */
    status: "running" | "waiting_for_answer" | "idle" | "cold";
    running: boolean;
    waiting_for_answer: boolean;
    /**
     * The person is being asked. Call dsh_wait so that your client can show the request.
     */
    waiting_for_approval: boolean;
    pending_question_count: number;
    open_question_count: number;
    title: string | null;
    workspace: string;
    blank: boolean;
    updated_at: string;
  }[];
  count: number;
  has_more: boolean;
  next_cursor: string | null;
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
  workspaces: {
    workspace_id: string;
    path: string;
    title: string;
    /**
     * Without archived ones.
     */
    session_count: number;
  }[];
  total: number;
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
  workspace_id: string;
  path: string;
  removed: boolean;
  session_count: number;
}
export interface RunInput {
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
  /**
   * The absolute path of the folder to work in. It is created if missing. Give this or workspace_id.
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
   * What dsh should do. It sees none of your context, so say all that it needs.
   */
  message: string;
  /**
   * Seconds to wait. The work goes on afterwards. Keep it below your own limit for a tool call.
   *
   * @default 50
   */
  timeout_seconds: number;
}
export interface RunOutput {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  turn?: number | null;
  open?: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  ok?: boolean | null;
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error?: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage?: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls?: number;
  tool_errors?: number;
  duration_ms?: number | null;
  ended_at?: string | null;
  request_id: string;
  /**
   * The last text that dsh wrote, up to 40,000 characters.
   */
  reply?: string;
  /**
   * dsh_get_messages has the rest.
   */
  reply_truncated?: boolean;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    tool: string;
    reason: string;
  }[];
  abort_reason?: {
    kind: string;
  } | null;
  stopped?: boolean;
  interrupted?: boolean;
  assistant_messages?: number;
  started_at?: string | null;
  last_event_at?: string | null;
  start_seq?: number | null;
  end_seq?: number | null;
  active_tools?: {
    call_id: string;
    name: string;
    started_at: string;
    seq: number;
    elapsed_ms: number;
  }[];
  event?: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * The work is not over.
   */
  pending: boolean;
  timed_out: boolean;
  /**
   * What to call now.
   */
  next?: string;
  since: number;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  last_seq: number;
  waited_ms: number;
  waited_seconds: number;
  pending_questions: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
  }[];
  accepted: boolean;
  /**
   * Whether dsh has begun on the message.
   */
  message_seen: boolean;
  /**
   * The first 200.
   */
  files_changed: {
    /**
     * From the workspace, or absolute if outside it.
     */
    path: string;
    change: "created" | "modified";
  }[];
  files_changed_total: number;
  /**
   * Shell commands and other tools whose changes to files cannot be seen.
   */
  commands_run: number;
  changes_note: string;
  workspace: string;
}
export interface SendMessageInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * What dsh should do. It sees none of your context, so say all that it needs.
   */
  message: string;
  /**
   * While a turn runs, `queue` waits for a turn of its own and `steer` joins the running one.
   *
   * @default "queue"
   */
  mode: "queue" | "steer";
  /**
   * False returns at once, with `since` and `request_id` for dsh_wait.
   *
   * @default true
   */
  wait: boolean;
  /**
   * Seconds to wait. The work goes on afterwards. Keep it below your own limit for a tool call.
   *
   * @default 50
   */
  timeout_seconds: number;
  /**
   * For this message only, such as low for routine work. It cannot be queued behind a running turn.
   */
  reasoning_effort?: string;
}
export interface SendMessageOutput {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  turn?: number | null;
  open?: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  ok?: boolean | null;
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error?: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage?: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls?: number;
  tool_errors?: number;
  duration_ms?: number | null;
  ended_at?: string | null;
  request_id: string;
  /**
   * The last text that dsh wrote, up to 40,000 characters.
   */
  reply?: string;
  /**
   * dsh_get_messages has the rest.
   */
  reply_truncated?: boolean;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    tool: string;
    reason: string;
  }[];
  abort_reason?: {
    kind: string;
  } | null;
  stopped?: boolean;
  interrupted?: boolean;
  assistant_messages?: number;
  started_at?: string | null;
  last_event_at?: string | null;
  start_seq?: number | null;
  end_seq?: number | null;
  active_tools?: {
    call_id: string;
    name: string;
    started_at: string;
    seq: number;
    elapsed_ms: number;
  }[];
  event?: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * The work is not over.
   */
  pending: boolean;
  timed_out: boolean;
  /**
   * What to call now.
   */
  next?: string;
  since: number;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  last_seq: number;
  waited_ms: number;
  waited_seconds: number;
  pending_questions: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
  }[];
  accepted: boolean;
  /**
   * Whether dsh has begun on the message.
   */
  message_seen: boolean;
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
  session_id: string;
  previous: string;
  selected: string;
  locked: boolean;
  note: string;
}
export interface SetModelInput {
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
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface SetModelOutput {
  session_id: string;
  previous: {
    provider: string;
    model: string;
    reasoning_effort: string | null;
  };
  selected: {
    provider: string;
    model: string;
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
  session_id: string;
  previous: {
    preset: string;
    sandbox: string;
    approval: string;
  };
  selected: {
    preset: string;
    sandbox: string;
    approval: string;
  };
  /**
   * Whether a conversation under way learns of the change at its next step.
   */
  notified: boolean;
  note: string;
}
export interface StopClientSessionsInput {
  [k: string]: never;
}
export interface StopClientSessionsOutput {
  client_id: string;
  count: number;
  sessions: {
    session_id: string;
    stopped: boolean;
    /**
     * Queued messages that were dropped.
     */
    cleared: number;
  }[];
}
export interface StopSessionInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
}
export interface StopSessionOutput {
  session_id: string;
  stopped: boolean;
  status: "cancelling" | "idle";
}
export interface WaitInput {
  /**
   * From dsh_run, dsh_create_session or dsh_list_sessions.
   */
  session_id: string;
  /**
   * The `since` of dsh_send_message, or the last `cursor`. By default, now. -1 is the session's start.
   */
  since?: number;
  /**
   * Wait for this message, and not for a turn ahead of it in the queue.
   */
  request_id?: string;
  /**
   * Seconds to wait. The work goes on afterwards. Keep it below your own limit for a tool call.
   *
   * @default 50
   */
  timeout_seconds: number;
}
export interface WaitOutput {
  session_id: string;
  /**
   * `idle` does not mean success: see last_turn. A `cold` session reopens at its next message.
   */
  status: "running" | "waiting_for_answer" | "idle" | "cold";
  running: boolean;
  waiting_for_answer: boolean;
  /**
   * The person is being asked. Call dsh_wait so that your client can show the request.
   */
  waiting_for_approval: boolean;
  pending_question_count: number;
  open_question_count: number;
  turn?: number | null;
  open?: boolean;
  /**
   * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
   */
  finish_reason?: string | null;
  ok?: boolean | null;
  outcome?: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
  error?: {
    message: string;
    code: string;
    status: number | null;
    /**
     * The same as `status`.
     */
    http_status: number | null;
  } | null;
  usage?: {
    /**
     * Uncached input only.
     */
    input_tokens: number;
    output_tokens: number;
    cache_read_tokens: number;
    cache_write_tokens: number;
    total_tokens: number;
  };
  tool_calls?: number;
  tool_errors?: number;
  duration_ms?: number | null;
  ended_at?: string | null;
  request_id?: string | null;
  /**
   * The last text that dsh wrote, up to 40,000 characters.
   */
  reply?: string;
  /**
   * dsh_get_messages has the rest.
   */
  reply_truncated?: boolean;
  /**
   * Above 1 when subagents or a goal carried the message on into later turns.
   */
  turn_count?: number;
  /**
   * Actions that the ceiling, the permission or a missing approval kept from running. The first 20.
   */
  denied?: {
    tool: string;
    reason: string;
  }[];
  abort_reason?: {
    kind: string;
  } | null;
  stopped?: boolean;
  interrupted?: boolean;
  assistant_messages?: number;
  started_at?: string | null;
  last_event_at?: string | null;
  start_seq?: number | null;
  end_seq?: number | null;
  active_tools?: {
    call_id: string;
    name: string;
    started_at: string;
    seq: number;
    elapsed_ms: number;
  }[];
  event: "turn_end" | "question" | "timeout" | "idle" | "cold";
  /**
   * The work is not over.
   */
  pending: boolean;
  timed_out: boolean;
  /**
   * What to call now.
   */
  next?: string;
  since: number;
  /**
   * The `since` of the next dsh_wait.
   */
  cursor: number;
  last_seq: number;
  waited_ms: number;
  waited_seconds: number;
  pending_questions: {
    call_id: string;
    state: "open";
    /**
     * False while it is put to someone in an editor.
     */
    answerable: boolean;
    questions: {
      id: string;
      header?: string;
      question: string;
      detail?: string;
      multi_select: boolean;
      options: {
        /**
         * The same as `label`.
         */
        id: string;
        index: number;
        label: string;
        description?: string;
      }[];
    }[];
  }[];
  last_turn: {
    turn: number | null;
    open: boolean;
    /**
     * completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.
     */
    finish_reason: string | null;
    ok: boolean | null;
    outcome: "success" | "failure" | "stopped" | "incomplete" | "running" | "none";
    error: {
      message: string;
      code: string;
      status: number | null;
      /**
       * The same as `status`.
       */
      http_status: number | null;
    } | null;
    usage: {
      /**
       * Uncached input only.
       */
      input_tokens: number;
      output_tokens: number;
      cache_read_tokens: number;
      cache_write_tokens: number;
      total_tokens: number;
    };
    tool_calls: number;
    tool_errors: number;
    duration_ms: number | null;
    ended_at: string | null;
    request_id: string | null;
  } | null;
}

export interface Tools {
  dsh_answer_question: { input: AnswerQuestionInput; output: AnswerQuestionOutput };
  dsh_archive_session: { input: ArchiveSessionInput; output: ArchiveSessionOutput };
  dsh_create_session: { input: CreateSessionInput; output: CreateSessionOutput };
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
}

export type ToolName = keyof Tools;
