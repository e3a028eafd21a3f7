// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import type {
  InitializeRequest,
  InitializeResponse,
  AuthenticateRequest,
  AuthenticateResponse,
  AuthStatusRequest,
  AuthStatusResponse,
  LogoutRequest,
  LogoutResponse,
  NewSessionRequest,
  NewSessionResponse,
  LoadSessionRequest,
  LoadSessionResponse,
  ResumeSessionRequest,
  ResumeSessionResponse,
  ForkSessionRequest,
  ForkSessionResponse,
  ListSessionsRequest,
  ListSessionsResponse,
  SetSessionTitleRequest,
  SetSessionTitleResponse,
  CloseSessionRequest,
  CloseSessionResponse,
  DeleteSessionRequest,
  DeleteSessionResponse,
  PromptRequest,
  PromptResponse,
  SteeringRequest,
  SteeringResponse,
  CancelNotification,
  SetSessionConfigOptionRequest,
  SetSessionConfigOptionResponse,
  SetSessionModeRequest,
  SetSessionModeResponse,
  SetSessionModelRequest,
  SetSessionModelResponse,
  SessionNotification,
  RequestPermissionRequest,
  RequestPermissionResponse,
  CreateElicitationRequest,
  CreateElicitationResponse,
  AuthStatusUpdateNotification,
  ReadTextFileRequest,
  ReadTextFileResponse,
  WriteTextFileRequest,
  WriteTextFileResponse,
  CancelRequestNotification,
} from "./types.gen.ts";

export interface AgentMethods {
  /** Agrees on protocol 1 and exchanges capabilities. Every other request needs it first. */
  initialize: { params: InitializeRequest; result: InitializeResponse };
  /** Succeeds once dsh has a key. `dsh-bridge login` stores one. */
  authenticate: { params: AuthenticateRequest; result: AuthenticateResponse };
  /** Whether dsh has a key or an account, and where it comes from. */
  "auth/status": { params: AuthStatusRequest; result: AuthStatusResponse };
  /** Removes the stored DeepSeek key. A key in the environment or in a `.env` file stays. */
  logout: { params: LogoutRequest; result: LogoutResponse };
  /** Opens a session. dsh stores nothing, and no MCP server starts, before the first prompt. `systemPrompt`, or `_meta.systemPrompt` as text or `{ append }`, is added to dsh's own and stays with the session. */
  "session/new": { params: NewSessionRequest; result: NewSessionResponse };
  /** Replays a session and follows it from then on. It takes no lock before the next prompt. */
  "session/load": { params: LoadSessionRequest; result: LoadSessionResponse };
  /** Like `session/load`, without the replay. */
  "session/resume": { params: ResumeSessionRequest; result: ResumeSessionResponse };
  /** Copies a session's finished turns and its pickers into a new session. `_meta: { rewind: 2 }` leaves out the last two prompts and what followed them. */
  "session/fork": { params: ForkSessionRequest; result: ForkSessionResponse };
  /** Lists sessions that have had a prompt, the most recently updated first, 100 to a page. Without `cwd`, a session of another project than the client's has its folder's name before its title. */
  "session/list": { params: ListSessionsRequest; result: ListSessionsResponse };
  /** Renames a session. dsh shortens a title to 80 bytes. */
  "session/set_title": { params: SetSessionTitleRequest; result: SetSessionTitleResponse };
  /** Stops following a session. If no other client holds it, its turn is cancelled and saved. */
  "session/close": { params: CloseSessionRequest; result: CloseSessionResponse };
  /** Stops a session and removes it, with its subagents, from dsh's store. An unknown id is no error. */
  "session/delete": { params: DeleteSessionRequest; result: DeleteSessionResponse };
  /** Runs a turn or a slash command, and answers when its subagents and goal rounds have finished too. A prompt sent during a turn waits for it. */
  "session/prompt": { params: PromptRequest; result: PromptResponse };
  /** Adds a message to the running turn, which reads it at its next step. */
  "_session/steering": { params: SteeringRequest; result: SteeringResponse };
  /** Stops the turn and its subagents, and drops this client's waiting prompts. */
  "session/cancel": { params: CancelNotification; result: void };
  /** Sets a picker, which is `mode` (also called `permission`), `model`, `thought_level` or `preset`. */
  "session/set_config_option": {
    params: SetSessionConfigOptionRequest;
    result: SetSessionConfigOptionResponse;
  };
  /** Sets the mode picker. `execute` leaves plan mode. */
  "session/set_mode": { params: SetSessionModeRequest; result: SetSessionModeResponse };
  /** Sets the model picker, for clients on SDK 0.17 such as Paseo. */
  "session/set_model": { params: SetSessionModelRequest; result: SetSessionModelResponse };
}

export interface ClientMethods {
  /** Everything that happens in a session, in order, and before the response that it belongs to. */
  "session/update": { params: SessionNotification; result: void };
  /** Asks to approve a call that already has a card, and shows its command or diff. */
  "session/request_permission": {
    params: RequestPermissionRequest;
    result: RequestPermissionResponse;
  };
  /** Shows the model's questions, or a plan for review, as a form tied to its card. */
  "elicitation/create": { params: CreateElicitationRequest; result: CreateElicitationResponse };
  /** The answer to `auth/status` has changed. Only a client that has asked for it is told. */
  "auth/status_update": { params: AuthStatusUpdateNotification; result: void };
  /** Asks for a file in the project before the agent reads or edits it. After an error, or `editor_seconds` of silence, the disk is used. */
  "fs/read_text_file": { params: ReadTextFileRequest; result: ReadTextFileResponse };
  /** Makes an edit that the sandbox and the user have allowed. If the file is not saved within `editor_seconds`, it is written to the disk. */
  "fs/write_text_file": { params: WriteTextFileRequest; result: WriteTextFileResponse };
  /** Withdraws a permission request or a form whose turn was cancelled. A client may send it too, to cancel one prompt. */
  "$/cancel_request": { params: CancelRequestNotification; result: void };
}

export const ADVERTISED = {
  agentCapabilities: {
    auth: { status: {}, logout: {} },
    mcpCapabilities: { http: true },
    sessionCapabilities: {
      additionalDirectories: {},
      systemPrompt: {},
      resume: {},
      fork: {},
      list: {},
      title: {},
      close: {},
      delete: {},
    },
    loadSession: true,
    promptCapabilities: { image: true, embeddedContext: true },
  },
  _meta: { steering: { supported: true } },
} satisfies Partial<InitializeResponse>;
