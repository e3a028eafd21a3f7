// Generated from schemas/dsh/events.yaml by `npm run generate`. Do not edit.

export type Blocks = Block[];
/**
 * What a tool logs for its card. Tools of other plugins may log anything.
 */
export type ResultMeta = unknown;
export type ModelSelectionData = ModelSelection;

/**
 * Part of a message. The types shown are `text`, `reasoning` and `image`.
 */
export interface Block {
  type: string;
  text?: string;
  attachment?: {
    /**
     * Only an image has one.
     */
    mediaType?: string;
  };
  /**
   * An image's bytes in base64, which the feed adds.
   */
  data?: string;
}
/**
 * An `@name` in the next prompt, and the attachment that it stands for.
 */
export interface Mention {
  /**
   * Its place in the prompt.
   */
  block: number;
  uri: string;
  name?: string;
  /**
   * The place of its text among the attachments.
   */
  excerpt?: number;
}
export interface TokenUsage {
  /**
   * Uncached input only.
   */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
}
/**
 * What was at a path, which is a file, a link or a folder.
 */
export interface FileVersion {
  /**
   * Type and permissions, as `stat` gives them.
   */
  mode: number;
  /**
   * Names a copy of the content. Left out if the file was too large or unreadable.
   */
  hash?: string;
  /**
   * With `mtime`, stands in for a missing hash.
   */
  size?: number;
  mtime?: number;
  /**
   * Only for a file with several hard links.
   */
  inode?: number;
}
/**
 * A side is left out where nothing was at the path.
 */
export interface FileChange {
  /**
   * Absolute, with no link among its folders.
   */
  path: string;
  before?: FileVersion;
  after?: FileVersion;
  /**
   * Someone else may have made this change.
   */
  isUncertain?: boolean;
}
export interface Failure {
  message: string;
  code: string;
  status?: number;
}
export interface Ending {
  kind: string;
  error?: Failure;
  reason?: {
    kind: string;
  };
}
export interface ModelSelection {
  provider: string;
  model: string;
  reasoningEffort?: string;
}
export interface JobCall {
  callId: string;
}
export interface Choice {
  value: string;
  name: string;
  description?: string;
}
export interface Picker {
  current: string;
  choices: Choice[];
}
export interface TurnStartData {
  turn: number;
}
export interface TurnEndData {
  turn: number;
  reason: Ending | null;
}
export interface UserMessageData {
  id: string;
  content: Blocks;
  source: {
    kind: string;
    summary?: string;
    round?: number;
    senderSessionId?: string;
    mentions?: Mention[];
  };
}
export interface AssistantMessageData {
  message: {
    content: Blocks;
    source?: {
      provider?: string;
      model?: string;
    };
  };
  usage?: TokenUsage;
  interrupted?: boolean;
}
export interface AssistantAttemptData {
  stream: {
    type: string;
    texts?: string[];
  }[];
}
export interface LlmRetryData {
  retry: number;
  maxRetries?: number;
  failure: Failure;
}
export interface RequestHeaderData {
  header: {
    config: ModelSelection;
    adapterDefaults?: {
      reasoningEffort?: boolean;
    };
  };
}
export interface ToolCallData {
  callId: string;
  name: string;
  /**
   * JSON, unless the model slipped.
   */
  arguments: string;
}
export interface ToolResultData {
  message: {
    toolCallId: string;
    content: Blocks;
    isError?: boolean;
  };
  error?: {
    code?: string;
  };
  meta?: ResultMeta;
}
export interface ToolPtcDispatchStartData {
  subCallId: string;
  name: string;
  arguments: unknown;
}
export interface ToolPtcDispatchData {
  subCallId: string;
  content: Blocks;
  isError?: boolean;
  meta?: ResultMeta;
}
export interface ApprovalAskedData {
  id: string;
  toolName: string;
  callId?: string;
}
export interface ApprovalDecidedData {
  id: string;
  outcome: string;
}
export interface JobRegisteredData {
  jobId: string;
  label?: string;
  toolCall?: JobCall;
}
export interface JobSettledData {
  jobId: string;
  status: string;
  detail?: string;
}
export interface TodoWriteData {
  todos: {
    content: string;
    status: "pending" | "in_progress" | "completed";
  }[];
}
export interface PlanModeData {
  active: boolean;
}
export interface PermissionPresetData {
  preset: string;
}
export interface AgentPresetSelectedData {
  agentPreset: string;
}
export interface WorkingDirectoryChangeData {
  cwd: string;
}
export interface SessionEndSeedData {
  [k: string]: unknown;
}
export interface SessionTitleData {
  title: string;
}
export interface CommandRunData {
  name: string;
  args?: string;
}
export interface CommandDoneData {
  kind: string;
  text?: string;
}
export interface CompactionStartData {
  compactionId: string;
}
export interface CompactionSummaryData {
  compactionId: string;
  summary: Blocks;
}
export interface CompactionEndData {
  compactionId: string;
  error?: string;
}
export interface SubagentCatalogData {
  childId: string;
  label?: string;
}
export interface AgentAssistantStreamData {
  type: string;
  chunk?: {
    type: string;
    text?: string;
    index?: number;
    id?: string;
    name?: string;
    argumentsDelta?: string;
  };
}
export interface BridgeDeltaData {
  channel: "text" | "reasoning" | "call" | "summary";
  text: string;
  /**
   * The call's place in the answer. Its first piece also has its id and name.
   */
  call?: {
    index: number;
    id?: string;
    name?: string;
  };
}
export interface BridgeOutputData {
  jobId: string;
  text: string;
}
export interface BridgeEditData {
  callId: string;
  path: string;
  line: number;
}
export interface BridgeChangeData {
  path: string;
  isNew: boolean;
  /**
   * A snapshot's hash, unless the file was too large or not text.
   */
  before?: string;
  after?: string;
}
export interface BridgeCheckpointData {
  turn: number;
  /**
   * The session's folder, which a fork may not share.
   */
  cwd: string;
  callId?: string;
  /**
   * The subagent that made the call.
   */
  childId?: string;
  isFileTool?: boolean;
  /**
   * How many files changed, if a card is to show them.
   */
  files?: number;
  changes: FileChange[];
  /**
   * The first changed passages, for a card. `oldText` is left out for a new file.
   */
  excerpts?: {
    path: string;
    oldText?: string;
    newText: string;
  }[];
  /**
   * What the excerpts leave out.
   */
  remark?: string;
  /**
   * Why some changes could not be recorded.
   */
  gap?: string;
}
export interface BridgeUndoData {
  action: "undo" | "redo";
  cwd?: string;
  /**
   * Turns that were also taken out of the conversation.
   */
  rewound?: number[];
  turns: number[];
  /**
   * What an undo did to the disk, which is what a redo reverses.
   */
  changes?: FileChange[];
  /**
   * Paths that were left as they were.
   */
  left?: string[];
}
export interface BridgeDenialData {
  callId: string;
  tool: string;
  reason: string;
}
export interface BridgeStoppedData {
  reason: string;
  hadTurn: boolean;
  jobs: string[];
}
export interface BridgeDamageData {
  file: string;
}
export interface BridgeVerdictData {
  verified?: {
    command: string;
    ok: boolean;
    exitCode: number | null;
    output: string;
    isBlocked: boolean;
    attempts: number;
  };
  /**
   * The reply as `output_schema` read it.
   */
  answer?: {
    output?: unknown;
    error?: string;
  };
  /**
   * The id under which a person may have been asked about the check.
   */
  callId?: string;
  /**
   * The turn was begun by a failed check.
   */
  isRetry?: boolean;
  exceeded?: "steps" | "tokens" | "seconds" | "cost";
}
export interface BridgeChildData {
  childId: string;
  event: SessionEvent;
}
export interface BridgeNoticeData {
  title: string;
  description: string;
}
export interface BridgeUsageData {
  used: number;
  size: number;
  spent: {
    [k: string]: TokenUsage;
  };
}
export interface BridgePickersData {
  mode: Picker;
  model: Picker;
  effort?: Picker;
  preset?: Picker;
}
export interface BridgeReplyData {
  line: string;
  text: string;
  isError: boolean;
}
export interface BridgeDiffsData {
  line: string;
  /**
   * The sandbox has undone these changes.
   */
  wereTakenBack?: boolean;
  diffs: {
    path: string;
    before: string | null;
    after: string | null;
  }[];
}
export interface BridgeCommandsData {
  commands: {
    name: string;
    description: string;
    input?: {
      hint: string;
    };
  }[];
}

export interface EventData {
  /** A turn begins. */
  "turn/start": TurnStartData;
  /** A turn ends. The reason is null if another plugin cancelled it with an unknown cause. */
  "turn/end": TurnEndData;
  /** A prompt, or context that dsh adds. `source.kind` tells them apart. */
  "user/message": UserMessageData;
  /** The model's committed answer for one step. */
  "assistant/message": AssistantMessageData;
  /** A model request that failed, with what it had streamed. */
  "assistant/attempt": AssistantAttemptData;
  /** dsh will repeat a failed model request. */
  "llm/retry": LlmRetryData;
  /** The model that requests use from here on. */
  "request/header": RequestHeaderData;
  /** A model was picked in dsh's web page. */
  "model/selection": ModelSelectionData;
  /** The model calls a tool. */
  "tool/call": ToolCallData;
  /** A tool returns. */
  "tool/result": ToolResultData;
  /** Code in `run_code` calls a tool. */
  "tool/ptc-dispatch-start": ToolPtcDispatchStartData;
  /** That tool returns. */
  "tool/ptc-dispatch": ToolPtcDispatchData;
  /** A call needs approval. */
  "approval/asked": ApprovalAskedData;
  /** The approval is settled. Only `allowed-once` lets the call run. */
  "approval/decided": ApprovalDecidedData;
  /** A command starts. In the standard preset every command is a job. */
  "job/registered": JobRegisteredData;
  /** A command ends, before or long after its tool call returned. */
  "job/settled": JobSettledData;
  /** The whole todo list. */
  "todo/write": TodoWriteData;
  /** Plan mode is entered or left. */
  "plan/mode": PlanModeData;
  /** The permission level changes. */
  "permission/preset": PermissionPresetData;
  /** The preset changes, before the first turn. */
  "agent-preset/selected": AgentPresetSelectedData;
  /** Relative paths start from another folder. */
  "working-directory/change": WorkingDirectoryChangeData;
  /** The agent that wrote the log so far has gone, and its jobs with it. */
  "session/end-seed": SessionEndSeedData;
  /** The session gets a title. */
  "session/title": SessionTitleData;
  /** A slash command starts. */
  "command/run": CommandRunData;
  /** A slash command ends. */
  "command/done": CommandDoneData;
  /** dsh begins to summarise older messages. */
  "compaction/start": CompactionStartData;
  /** The summary that replaces them. */
  "compaction/summary": CompactionSummaryData;
  /** The compaction ends. */
  "compaction/end": CompactionEndData;
  /** The session gains a subagent. */
  "subagent/catalog": SubagentCatalogData;
  /** A piece of text, of reasoning, of a tool call's arguments or of a compaction's summary. */
  "bridge/delta": BridgeDeltaData;
  /** Output of a running command. Its last 64 KiB are kept for replay. */
  "bridge/output": BridgeOutputData;
  /** Where an edit landed, which dsh does not log. It is kept for replay. */
  "bridge/edit": BridgeEditData;
  /** A file tool wrote a file. Release 0.1 kept this for diffs, in place of a checkpoint. */
  "bridge/change": BridgeChangeData;
  /** What a call or a job changed on disk. It is kept for diffs and undo. */
  "bridge/checkpoint": BridgeCheckpointData;
  /** The changes of some turns were taken back, or restored. */
  "bridge/undo": BridgeUndoData;
  /** Why the bridge refused a call or a plan. It is kept for the turn's result. */
  "bridge/denial": BridgeDenialData;
  /** Work that ended because the session was closed. `jobs` has the commands of its background jobs. */
  "bridge/stopped": BridgeStoppedData;
  /** Some of the session's notes could not be read. It comes first in the history. */
  "bridge/damage": BridgeDamageData;
  /** What the bridge found when it checked a delegated task. It is kept for the turn's result. */
  "bridge/verdict": BridgeVerdictData;
  /** An event of a subagent's own feed. */
  "bridge/child": BridgeChildData;
  /** A problem that does not stop the turn. */
  "bridge/notice": BridgeNoticeData;
  /** Context use, and the tokens spent so far by `provider/model`, subagents included. */
  "bridge/usage": BridgeUsageData;
  /** Every picker, after one has changed. */
  "bridge/pickers": BridgePickersData;
  /** One of the bridge's own slash commands, and its reply in Markdown. */
  "bridge/reply": BridgeReplyData;
  /** The diffs that go with that reply. They are not kept for replay. */
  "bridge/diffs": BridgeDiffsData;
  /** The slash commands and skills that a user can invoke. */
  "bridge/commands": BridgeCommandsData;
}

export type EventType = keyof EventData;

/** One entry of a session's feed. Only what dsh logs has a `seq` and a `time`. */
export type SessionEvent<Type extends EventType = EventType> = {
  [T in Type]: { type: T; data: EventData[T]; seq?: number; time?: number };
}[Type];

export const LOGGED_EVENTS: ReadonlySet<string> = new Set([
  "turn/start",
  "turn/end",
  "user/message",
  "assistant/message",
  "assistant/attempt",
  "llm/retry",
  "request/header",
  "model/selection",
  "tool/call",
  "tool/result",
  "tool/ptc-dispatch-start",
  "tool/ptc-dispatch",
  "approval/asked",
  "approval/decided",
  "job/registered",
  "job/settled",
  "todo/write",
  "plan/mode",
  "permission/preset",
  "agent-preset/selected",
  "working-directory/change",
  "session/end-seed",
  "session/title",
  "command/run",
  "command/done",
  "compaction/start",
  "compaction/summary",
  "compaction/end",
  "subagent/catalog",
]);
