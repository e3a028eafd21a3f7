// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";
import type {
  InitializeRequest,
  AuthenticateRequest,
  AuthStatusRequest,
  LogoutRequest,
  NewSessionRequest,
  LoadSessionRequest,
  ResumeSessionRequest,
  ForkSessionRequest,
  ListSessionsRequest,
  SetSessionTitleRequest,
  CloseSessionRequest,
  DeleteSessionRequest,
  PromptRequest,
  SteeringRequest,
  CancelNotification,
  SetSessionConfigOptionRequest,
  SetSessionModeRequest,
  SetSessionModelRequest,
  RequestPermissionResponse,
  CreateElicitationResponse,
  ReadTextFileResponse,
  WriteTextFileResponse,
  McpServerStdio,
  McpServerHttp,
} from "./types.gen.ts";

export const isInitializeRequest: Validator<InitializeRequest>;

export const isAuthenticateRequest: Validator<AuthenticateRequest>;

export const isAuthStatusRequest: Validator<AuthStatusRequest>;

export const isLogoutRequest: Validator<LogoutRequest>;

export const isNewSessionRequest: Validator<NewSessionRequest>;

export const isLoadSessionRequest: Validator<LoadSessionRequest>;

export const isResumeSessionRequest: Validator<ResumeSessionRequest>;

export const isForkSessionRequest: Validator<ForkSessionRequest>;

export const isListSessionsRequest: Validator<ListSessionsRequest>;

export const isSetSessionTitleRequest: Validator<SetSessionTitleRequest>;

export const isCloseSessionRequest: Validator<CloseSessionRequest>;

export const isDeleteSessionRequest: Validator<DeleteSessionRequest>;

export const isPromptRequest: Validator<PromptRequest>;

export const isSteeringRequest: Validator<SteeringRequest>;

export const isCancelNotification: Validator<CancelNotification>;

export const isSetSessionConfigOptionRequest: Validator<SetSessionConfigOptionRequest>;

export const isSetSessionModeRequest: Validator<SetSessionModeRequest>;

export const isSetSessionModelRequest: Validator<SetSessionModelRequest>;

export const isRequestPermissionResponse: Validator<RequestPermissionResponse>;

export const isCreateElicitationResponse: Validator<CreateElicitationResponse>;

export const isReadTextFileResponse: Validator<ReadTextFileResponse>;

export const isWriteTextFileResponse: Validator<WriteTextFileResponse>;

export const isMcpServerStdio: Validator<McpServerStdio>;

export const isMcpServerHttp: Validator<McpServerHttp>;
