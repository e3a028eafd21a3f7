// Generated from the ACP SDK's schema and schemas/acp/extensions.yaml by `npm run generate`. Do not edit.

export type Role = "assistant" | "user";
export type AuthMethod =
  | (AuthMethodTerminal & {
      type: "terminal";
    })
  | AuthMethodAgent;
export type AuthMethodId = string;
export type AuthState =
  | "authenticated"
  | "unauthenticated"
  | "not_required"
  | "unknown"
  | (string & {});
export type AvailableCommandInput = UnstructuredCommandInput;
export type SessionId = string;
export type RequestId = null | number | string;
export type CompactionId = string;
export type CompactionStatus = "in_progress" | "completed" | "failed" | "cancelled" | (string & {});
export type ContentBlock =
  | (TextContent & {
      type: "text";
    })
  | (ImageContent & {
      type: "image";
    })
  | (AudioContent & {
      type: "audio";
    })
  | (ResourceLink & {
      type: "resource_link";
    })
  | (EmbeddedResource & {
      type: "resource";
    });
export type EmbeddedResourceResource = TextResourceContents | BlobResourceContents;
export type SessionConfigOption = {
  id: SessionConfigId;
  name: string;
  description?: string | null;
  category?: SessionConfigOptionCategory | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
} & (
  | (SessionConfigSelect & {
      type: "select";
    })
  | (SessionConfigBoolean & {
      type: "boolean";
    })
);
export type SessionConfigId = string;
export type SessionConfigOptionCategory =
  | "mode"
  | "model"
  | "model_config"
  | "speed"
  | "thought_level"
  | (string & {});
export type SessionConfigValueId = string;
export type SessionConfigSelectOptions = SessionConfigSelectOption[] | SessionConfigSelectGroup[];
export type SessionConfigGroupId = string;
export type MessageId = string;
export type CreateElicitationRequest = (
  | (ElicitationFormMode & {
      mode: "form";
    })
  | (ElicitationUrlMode & {
      mode: "url";
    })
) & {
  message: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
};
export type ElicitationFormMode = (ElicitationSessionScope | ElicitationRequestScope) & {
  requestedSchema: ElicitationSchema;
};
export type ToolCallId = string;
export type ElicitationSchemaType = "object";
export type ElicitationPropertySchema =
  | (StringPropertySchema & {
      type: "string";
    })
  | (NumberPropertySchema & {
      type: "number";
    })
  | (IntegerPropertySchema & {
      type: "integer";
    })
  | (BooleanPropertySchema & {
      type: "boolean";
    })
  | (MultiSelectPropertySchema & {
      type: "array";
    });
export type StringFormat = "email" | "uri" | "date" | "date-time";
export type MultiSelectItems =
  | (StringMultiSelectItems & {
      type: "string";
    })
  | TitledMultiSelectItems;
export type ElicitationUrlMode = (ElicitationSessionScope | ElicitationRequestScope) & {
  elicitationId: ElicitationId;
  url: string;
};
export type ElicitationId = string;
export type CreateElicitationResponse = (
  | (ElicitationAcceptAction & {
      action: "accept";
    })
  | {
      action: "decline";
    }
  | {
      action: "cancel";
    }
) & {
  _meta?: {
    [k: string]: unknown;
  } | null;
};
export type ElicitationContentValue = string | number | boolean | string[];
export type SessionModeId = string;
export type CursorAnchor =
  | (CursorMessageAnchor & {
      type: "user_message";
    })
  | (CursorMessageAnchor & {
      type: "agent_message";
    })
  | (CursorMessageAnchor & {
      type: "agent_thought";
    })
  | (CursorMessageAnchor & {
      type: "session_message";
    })
  | (CursorToolCallAnchor & {
      type: "tool_call";
    })
  | (CursorCompactionAnchor & {
      type: "compaction";
    });
export type CursorAnchorPosition = "before" | "after" | (string & {});
export type CursorId = string;
export type ErrorCode =
  | -32700
  | -32600
  | -32601
  | -32602
  | -32603
  | -32800
  | -32000
  | -32002
  | -32003
  | -32004
  | number;
export type McpServer =
  | (McpServerHttp & {
      type: "http";
    })
  | (McpServerSse & {
      type: "sse";
    })
  | (McpServerAcp & {
      type: "acp";
    })
  | McpServerStdio;
export type McpServerAcpId = string;
export type SystemPromptMode = "append" | "override" | (string & {});
export type InitialSessionConfigOption = (
  | {
      type: "boolean";
      value: boolean;
    }
  | {
      value: SessionConfigValueId;
    }
) & {
  configId: SessionConfigId;
  _meta?: {
    [k: string]: unknown;
  } | null;
};
export type IdleStateUpdate = (
  | {
      stopReason: "end_turn";
    }
  | {
      stopReason: "max_tokens";
    }
  | {
      stopReason: "max_turn_requests";
    }
  | {
      stopReason: "refusal";
    }
  | {
      stopReason: "cancelled";
    }
  | (ErrorStopReason & {
      stopReason: "error";
    })
  | {
      stopReason?: null;
    }
) & {
  usage?: Usage | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
  stopReason?: string | null;
};
export type ProtocolVersion = number;
export type SessionArchiveFilter = "exclude" | "include" | "only" | (string & {});
export type NoticeSeverity = "info" | "warning" | "error" | (string & {});
export type PermissionOptionId = string;
export type PermissionOptionKind = "allow_once" | "allow_always" | "reject_once" | "reject_always";
export type PlanEntryPriority = "high" | "medium" | "low";
export type PlanEntryStatus = "pending" | "in_progress" | "completed";
export type PlanId = string;
export type PlanUpdateContent =
  | (PlanItems & {
      type: "items";
    })
  | (PlanMarkdown & {
      type: "markdown";
    });
export type StopReason = "end_turn" | "max_tokens" | "max_turn_requests" | "refusal" | "cancelled";
export type RequestPermissionOutcome =
  | {
      outcome: "cancelled";
    }
  | (SelectedPermissionOutcome & {
      outcome: "selected";
    });
export type ToolKind =
  | "read"
  | "edit"
  | "delete"
  | "move"
  | "search"
  | "execute"
  | "think"
  | "fetch"
  | "switch_mode"
  | "other";
export type ToolCallStatus = "pending" | "in_progress" | "completed" | "failed";
export type ToolCallContent =
  | (Content & {
      type: "content";
    })
  | (Diff & {
      type: "diff";
    })
  | (Terminal & {
      type: "terminal";
    })
  | (SessionReference & {
      type: "session";
    });
export type TerminalId = string;
export type SessionUpdate =
  | (ContentChunk & {
      sessionUpdate: "user_message_chunk";
    })
  | (ContentChunk & {
      sessionUpdate: "agent_message_chunk";
    })
  | (ContentChunk & {
      sessionUpdate: "agent_thought_chunk";
    })
  | (ToolCall & {
      sessionUpdate: "tool_call";
    })
  | (ToolCallUpdate & {
      sessionUpdate: "tool_call_update";
    })
  | (Plan & {
      sessionUpdate: "plan";
    })
  | (PlanUpdate & {
      sessionUpdate: "plan_update";
    })
  | (PlanRemoved & {
      sessionUpdate: "plan_removed";
    })
  | (AvailableCommandsUpdate & {
      sessionUpdate: "available_commands_update";
    })
  | (CurrentModeUpdate & {
      sessionUpdate: "current_mode_update";
    })
  | (ConfigOptionUpdate & {
      sessionUpdate: "config_option_update";
    })
  | (SessionInfoUpdate & {
      sessionUpdate: "session_info_update";
    })
  | (UsageUpdate & {
      sessionUpdate: "usage_update";
    })
  | (Notice & {
      sessionUpdate: "notice";
    })
  | (CompactionUpdate & {
      sessionUpdate: "compaction_update";
    })
  | (CompactionSummaryChunk & {
      sessionUpdate: "compaction_summary_chunk";
    })
  | (PromptSuggestionsUpdate & {
      sessionUpdate: "prompt_suggestions_update";
    })
  | (CursorUpdate & {
      sessionUpdate: "cursor_update";
    })
  | (SubagentUpdate & {
      sessionUpdate: "subagent_update";
    })
  | (SessionMessage & {
      sessionUpdate: "session_message";
    })
  | (SessionMessageChunk & {
      sessionUpdate: "session_message_chunk";
    });
export type StateUpdate =
  | (RunningStateUpdate & {
      state: "running";
    })
  | (IdleStateUpdate & {
      state: "idle";
    })
  | (RequiresActionStateUpdate & {
      state: "requires_action";
    })
  | (UnknownStateUpdate & {
      state: "unknown";
    });
export type SetSessionConfigOptionRequest = (
  | {
      type: "boolean";
      value: boolean;
    }
  | {
      value: SessionConfigValueId;
    }
) & {
  sessionId: SessionId;
  configId: SessionConfigId;
  _meta?: {
    [k: string]: unknown;
  } | null;
};

export interface AgentAuthCapabilities {
  status?: AuthStatusCapabilities | null;
  logout?: LogoutCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthStatusCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface LogoutCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AgentCapabilities {
  /**
   * @default false
   */
  loadSession?: boolean;
  /**
   * @default {"image":false,"audio":false,"embeddedContext":false}
   */
  promptCapabilities?: PromptCapabilities;
  /**
   * @default {"http":false,"sse":false,"acp":false}
   */
  mcpCapabilities?: McpCapabilities;
  /**
   * @default {}
   */
  sessionCapabilities?: SessionCapabilities;
  /**
   * @default {}
   */
  auth?: AgentAuthCapabilities;
  providers?: ProvidersCapabilities | null;
  quota?: QuotaCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptCapabilities {
  /**
   * @default false
   */
  image?: boolean;
  /**
   * @default false
   */
  audio?: boolean;
  /**
   * @default false
   */
  embeddedContext?: boolean;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface McpCapabilities {
  /**
   * @default false
   */
  http?: boolean;
  /**
   * @default false
   */
  sse?: boolean;
  /**
   * @default false
   */
  acp?: boolean;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionCapabilities {
  list?: SessionListCapabilities | null;
  delete?: SessionDeleteCapabilities | null;
  additionalDirectories?: SessionAdditionalDirectoriesCapabilities | null;
  systemPrompt?: SessionSystemPromptCapabilities | null;
  fork?: SessionForkCapabilities | null;
  archive?: SessionArchiveCapabilities | null;
  status?: SessionStatusCapabilities | null;
  options?: SessionOptionsCapabilities | null;
  title?: SessionTitleCapabilities | null;
  resume?: SessionResumeCapabilities | null;
  close?: SessionCloseCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionListCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionDeleteCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionAdditionalDirectoriesCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionSystemPromptCapabilities {
  mode?: SessionSystemPromptModeCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionSystemPromptModeCapabilities {
  override?: SessionSystemPromptOverrideCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionSystemPromptOverrideCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionForkCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionArchiveCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionStatusCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionOptionsCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionTitleCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionResumeCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionCloseCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ProvidersCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface QuotaCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface Annotations {
  audience?: Role[] | null;
  lastModified?: string | null;
  priority?: number | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AudioContent {
  annotations?: Annotations | null;
  data: string;
  mimeType: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthAccount {
  label: string;
  description?: string | null;
  active?: boolean | null;
  name?: string | null;
  email?: string | null;
  organization?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthCapabilities {
  /**
   * @default false
   */
  terminal?: boolean;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthMethodTerminal {
  id: AuthMethodId;
  name: string;
  description?: string | null;
  args?: string[];
  env?: {
    [k: string]: string;
  };
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthMethodAgent {
  id: AuthMethodId;
  name: string;
  description?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthStatusRequest {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthStatusResponse {
  state: AuthState;
  accounts?: AuthAccount[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthStatusUpdateNotification {
  state: AuthState;
  accounts?: AuthAccount[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthenticateRequest {
  methodId: AuthMethodId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AuthenticateResponse {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AvailableCommand {
  name: string;
  description: string;
  input?: AvailableCommandInput | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface UnstructuredCommandInput {
  hint: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface AvailableCommandsUpdate {
  availableCommands: AvailableCommand[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface BlobResourceContents {
  blob: string;
  mimeType?: string | null;
  uri: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface BooleanConfigOptionCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface BooleanPropertySchema {
  title?: string | null;
  description?: string | null;
  default?: boolean | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CancelNotification {
  sessionId: SessionId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CancelRequestNotification {
  requestId: RequestId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ClientCapabilities {
  /**
   * @default {"readTextFile":false,"writeTextFile":false}
   */
  fs?: FileSystemCapabilities;
  /**
   * @default false
   */
  terminal?: boolean;
  session?: ClientSessionCapabilities | null;
  subagents?: SubagentCapabilities | null;
  plan?: PlanCapabilities | null;
  /**
   * @default {"terminal":false}
   */
  auth?: AuthCapabilities;
  elicitation?: ElicitationCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface FileSystemCapabilities {
  /**
   * @default false
   */
  readTextFile?: boolean;
  /**
   * @default false
   */
  writeTextFile?: boolean;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ClientSessionCapabilities {
  compaction?: CompactionCapabilities | null;
  configOptions?: SessionConfigOptionsCapabilities | null;
  notices?: NoticeCapabilities | null;
  promptSuggestions?: PromptSuggestionsCapabilities | null;
  cursors?: SessionCursorsCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CompactionCapabilities {
  [k: string]: unknown;
}
export interface SessionConfigOptionsCapabilities {
  boolean?: BooleanConfigOptionCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface NoticeCapabilities {
  [k: string]: unknown;
}
export interface PromptSuggestionsCapabilities {
  image?: PromptSuggestionsImageCapabilities | null;
  audio?: PromptSuggestionsAudioCapabilities | null;
  embeddedContext?: PromptSuggestionsEmbeddedContextCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptSuggestionsImageCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptSuggestionsAudioCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptSuggestionsEmbeddedContextCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionCursorsCapabilities {
  [k: string]: unknown;
}
export interface SubagentCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PlanCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ElicitationCapabilities {
  form?: ElicitationFormCapabilities | null;
  url?: ElicitationUrlCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ElicitationFormCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ElicitationUrlCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CloseSessionRequest {
  sessionId: SessionId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CloseSessionResponse {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CompactionSummaryChunk {
  compactionId: CompactionId;
  content: ContentBlock;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface TextContent {
  annotations?: Annotations | null;
  text: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ImageContent {
  annotations?: Annotations | null;
  data: string;
  mimeType: string;
  uri?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ResourceLink {
  annotations?: Annotations | null;
  description?: string | null;
  mimeType?: string | null;
  name: string;
  size?: number | null;
  title?: string | null;
  uri: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface EmbeddedResource {
  annotations?: Annotations | null;
  resource: EmbeddedResourceResource;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface TextResourceContents {
  mimeType?: string | null;
  text: string;
  uri: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CompactionUpdate {
  compactionId: CompactionId;
  status: CompactionStatus;
  summary?: ContentBlock[] | null;
  error?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ConfigOptionUpdate {
  configOptions: SessionConfigOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionConfigSelect {
  currentValue: SessionConfigValueId;
  options: SessionConfigSelectOptions;
}
export interface SessionConfigSelectOption {
  value: SessionConfigValueId;
  name: string;
  description?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionConfigSelectGroup {
  group: SessionConfigGroupId;
  name: string;
  options: SessionConfigSelectOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionConfigBoolean {
  currentValue: boolean;
}
export interface Content {
  content: ContentBlock;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ContentChunk {
  content: ContentBlock;
  messageId?: MessageId | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface Cost {
  amount: number;
  currency: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ElicitationSessionScope {
  sessionId: SessionId;
  toolCallId?: ToolCallId | null;
}
export interface ElicitationRequestScope {
  requestId: RequestId;
}
export interface ElicitationSchema {
  /**
   * @default "object"
   */
  type?: ElicitationSchemaType;
  title?: string | null;
  /**
   * @default {}
   */
  properties?: {
    [k: string]: ElicitationPropertySchema;
  };
  required?: string[] | null;
  description?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface StringPropertySchema {
  title?: string | null;
  description?: string | null;
  minLength?: number | null;
  maxLength?: number | null;
  pattern?: string | null;
  format?: StringFormat | null;
  default?: string | null;
  enum?: string[] | null;
  oneOf?: EnumOption[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface EnumOption {
  const: string;
  title: string;
  description?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface NumberPropertySchema {
  title?: string | null;
  description?: string | null;
  minimum?: number | null;
  maximum?: number | null;
  default?: number | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface IntegerPropertySchema {
  title?: string | null;
  description?: string | null;
  minimum?: number | null;
  maximum?: number | null;
  default?: number | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface MultiSelectPropertySchema {
  title?: string | null;
  description?: string | null;
  minItems?: number | null;
  maxItems?: number | null;
  items: MultiSelectItems;
  default?: string[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface StringMultiSelectItems {
  enum: string[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface TitledMultiSelectItems {
  anyOf: EnumOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ElicitationAcceptAction {
  content?: {
    [k: string]: ElicitationContentValue;
  } | null;
}
export interface CurrentModeUpdate {
  currentModeId: SessionModeId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CursorMessageAnchor {
  messageId: MessageId;
  position: CursorAnchorPosition;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CursorToolCallAnchor {
  toolCallId: ToolCallId;
  position: CursorAnchorPosition;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CursorCompactionAnchor {
  compactionId: CompactionId;
  position: CursorAnchorPosition;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CursorCapabilities {
  fork?: CursorForkCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CursorForkCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface CursorUpdate {
  cursorId: CursorId;
  capabilities?: CursorCapabilities | null;
  anchor?: CursorAnchor | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface DeleteSessionRequest {
  sessionId: SessionId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface DeleteSessionResponse {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface Diff {
  path: string;
  oldText?: string | null;
  newText: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface EnvVariable {
  name: string;
  value: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface Error {
  code: ErrorCode;
  message: string;
  data?: unknown;
}
export interface ErrorStopReason {
  error?: Error | null;
}
export interface ForkSessionRequest {
  sessionId: SessionId;
  cursorId?: CursorId | null;
  cwd: string;
  additionalDirectories?: string[];
  mcpServers?: McpServer[];
  systemPrompt?: SystemPrompt | null;
  configOptions?: InitialSessionConfigOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface McpServerHttp {
  name: string;
  url: string;
  headers: HttpHeader[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface HttpHeader {
  name: string;
  value: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface McpServerSse {
  name: string;
  url: string;
  headers: HttpHeader[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface McpServerAcp {
  name: string;
  serverId: McpServerAcpId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface McpServerStdio {
  name: string;
  command: string;
  args: string[];
  env: EnvVariable[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SystemPrompt {
  mode: SystemPromptMode;
  content: ContentBlock[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ForkSessionResponse {
  sessionId: SessionId;
  modes?: SessionModeState | null;
  configOptions?: SessionConfigOption[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
  models?: SessionModelState;
}
export interface SessionModeState {
  currentModeId: SessionModeId;
  availableModes: SessionMode[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionMode {
  id: SessionModeId;
  name: string;
  description?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
/**
 * The model picker as SDK 0.17, and so Paseo, reads it.
 */
export interface SessionModelState {
  currentModelId: string;
  availableModels: {
    modelId: string;
    name: string;
    description?: string;
  }[];
}
export interface Usage {
  totalTokens: number;
  inputTokens: number;
  outputTokens: number;
  thoughtTokens?: number | null;
  cachedReadTokens?: number | null;
  cachedWriteTokens?: number | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface Implementation {
  name: string;
  title?: string | null;
  version: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface InitializeRequest {
  protocolVersion: ProtocolVersion;
  /**
   * @default {"fs":{"readTextFile":false,"writeTextFile":false},"terminal":false,"auth":{"terminal":false}}
   */
  clientCapabilities?: ClientCapabilities;
  clientInfo?: Implementation | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface InitializeResponse {
  protocolVersion: ProtocolVersion;
  agentCapabilities?: AgentCapabilities;
  /**
   * @default []
   */
  authMethods?: AuthMethod[];
  agentInfo?: Implementation | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ListSessionsRequest {
  cwd?: string | null;
  cursor?: string | null;
  archived?: SessionArchiveFilter | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ListSessionsResponse {
  sessions: SessionInfo[];
  nextCursor?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionInfo {
  sessionId: SessionId;
  cwd: string;
  additionalDirectories?: string[];
  title?: string | null;
  updatedAt?: string | null;
  archived?: boolean | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface LoadSessionRequest {
  mcpServers: McpServer[];
  cwd: string;
  additionalDirectories?: string[];
  sessionId: SessionId;
  systemPrompt?: SystemPrompt | null;
  configOptions?: InitialSessionConfigOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface LoadSessionResponse {
  modes?: SessionModeState | null;
  configOptions?: SessionConfigOption[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
  models?: SessionModelState;
}
export interface LogoutRequest {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface LogoutResponse {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface NewSessionRequest {
  cwd: string;
  additionalDirectories?: string[];
  mcpServers: McpServer[];
  systemPrompt?: SystemPrompt | null;
  configOptions?: InitialSessionConfigOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface NewSessionResponse {
  sessionId: SessionId;
  modes?: SessionModeState | null;
  configOptions?: SessionConfigOption[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
  models?: SessionModelState;
}
export interface Notice {
  severity: NoticeSeverity;
  title: string;
  description?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PermissionOption {
  optionId: PermissionOptionId;
  name: string;
  kind: PermissionOptionKind;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface Plan {
  entries: PlanEntry[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PlanEntry {
  content: string;
  priority: PlanEntryPriority;
  status: PlanEntryStatus;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PlanItems {
  planId: PlanId;
  entries: PlanEntry[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PlanMarkdown {
  planId: PlanId;
  content: string;
  path?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PlanRemoved {
  planId: PlanId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PlanUpdate {
  plan: PlanUpdateContent;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptRequest {
  sessionId: SessionId;
  prompt: ContentBlock[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptResponse {
  stopReason: StopReason;
  usage?: Usage | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptSuggestion {
  /**
   * @minItems 1
   */
  prompt: ContentBlock[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface PromptSuggestionsUpdate {
  suggestions: PromptSuggestion[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ReadTextFileRequest {
  sessionId: SessionId;
  path: string;
  line?: number | null;
  limit?: number | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ReadTextFileResponse {
  content: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SelectedPermissionOutcome {
  optionId: PermissionOptionId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface RequestPermissionRequest {
  sessionId: SessionId;
  toolCall: ToolCallUpdate;
  options: PermissionOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ToolCallUpdate {
  toolCallId: ToolCallId;
  kind?: ToolKind | null;
  status?: ToolCallStatus | null;
  title?: string | null;
  name?: string | null;
  content?: ToolCallContent[] | null;
  locations?: ToolCallLocation[] | null;
  rawInput?: unknown;
  rawOutput?: unknown;
  _meta?: TerminalMeta;
}
export interface Terminal {
  terminalId: TerminalId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionReference {
  sessionId: SessionId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ToolCallLocation {
  path: string;
  line?: number | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
/**
 * Zed's display-only terminals.
 */
export interface TerminalMeta {
  terminal_info?: {
    terminal_id: string;
    cwd?: string;
  };
  terminal_output?: {
    terminal_id: string;
    data: string;
  };
  terminal_exit?: {
    terminal_id: string;
    exit_code?: number | null;
    signal?: string | null;
  };
}
export interface RequestPermissionResponse {
  outcome: RequestPermissionOutcome;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface RequiresActionStateUpdate {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ResumeSessionRequest {
  sessionId: SessionId;
  cwd: string;
  additionalDirectories?: string[];
  mcpServers?: McpServer[];
  systemPrompt?: SystemPrompt | null;
  configOptions?: InitialSessionConfigOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ResumeSessionResponse {
  modes?: SessionModeState | null;
  configOptions?: SessionConfigOption[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
  models?: SessionModelState;
}
export interface RunningStateUpdate {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionCancelCapabilities {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionInfoUpdate {
  title?: string | null;
  updatedAt?: string | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionMessage {
  messageId: MessageId;
  senderSessionId?: SessionId | null;
  recipientSessionId?: SessionId | null;
  senderMessageId?: MessageId | null;
  recipientMessageId?: MessageId | null;
  content?: ContentBlock[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionMessageChunk {
  messageId: MessageId;
  content: ContentBlock;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SessionNotification {
  sessionId: SessionId;
  update: SessionUpdate;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface ToolCall {
  toolCallId: ToolCallId;
  title: string;
  name?: string | null;
  kind?: ToolKind;
  status?: ToolCallStatus;
  content?: ToolCallContent[];
  locations?: ToolCallLocation[];
  rawInput?: unknown;
  rawOutput?: unknown;
  _meta?: TerminalMeta;
}
export interface UsageUpdate {
  used: number;
  size: number;
  cost?: Cost | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SubagentUpdate {
  sessionId: SessionId;
  title?: string | null;
  description?: string | null;
  capabilities?: SubagentSessionCapabilities | null;
  state?: StateUpdate | null;
  cwd?: string | null;
  additionalDirectories?: string[] | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SubagentSessionCapabilities {
  cancel?: SessionCancelCapabilities | null;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface UnknownStateUpdate {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SetSessionConfigOptionResponse {
  configOptions: SessionConfigOption[];
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SetSessionModeRequest {
  sessionId: SessionId;
  modeId: SessionModeId;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SetSessionModeResponse {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SetSessionModelRequest {
  sessionId: SessionId;
  modelId: string;
}
export interface SetSessionModelResponse {
  [k: string]: never;
}
export interface SetSessionTitleRequest {
  sessionId: SessionId;
  title: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SetSessionTitleResponse {
  title: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface SteeringRequest {
  sessionId: SessionId;
  prompt: ContentBlock[];
  _meta?: {
    steering?: {
      /**
       * With `promptRequired`, an idle session does not take the message.
       */
      idleBehavior?: string;
    };
  } | null;
}
export interface SteeringResponse {
  outcome: "injected" | "startedNewTurn" | "promptRequired";
  reason?: "noRunningTurn";
}
export interface WriteTextFileRequest {
  sessionId: SessionId;
  path: string;
  content: string;
  _meta?: {
    [k: string]: unknown;
  } | null;
}
export interface WriteTextFileResponse {
  _meta?: {
    [k: string]: unknown;
  } | null;
}
