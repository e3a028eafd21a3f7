// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";
import {
  isClosedInitializeRequest,
  isClosedInitializeResponse,
  isClosedAuthenticateRequest,
  isClosedAuthenticateResponse,
  isClosedAuthStatusRequest,
  isClosedAuthStatusResponse,
  isClosedLogoutRequest,
  isClosedLogoutResponse,
  isClosedNewSessionRequest,
  isClosedNewSessionResponse,
  isClosedLoadSessionRequest,
  isClosedLoadSessionResponse,
  isClosedResumeSessionRequest,
  isClosedResumeSessionResponse,
  isClosedForkSessionRequest,
  isClosedForkSessionResponse,
  isClosedListSessionsRequest,
  isClosedListSessionsResponse,
  isClosedSetSessionTitleRequest,
  isClosedSetSessionTitleResponse,
  isClosedCloseSessionRequest,
  isClosedCloseSessionResponse,
  isClosedDeleteSessionRequest,
  isClosedDeleteSessionResponse,
  isClosedPromptRequest,
  isClosedPromptResponse,
  isClosedSteeringRequest,
  isClosedSteeringResponse,
  isClosedCancelNotification,
  isClosedSetSessionConfigOptionRequest,
  isClosedSetSessionConfigOptionResponse,
  isClosedSetSessionModeRequest,
  isClosedSetSessionModeResponse,
  isClosedSetSessionModelRequest,
  isClosedSetSessionModelResponse,
  isClosedSessionNotification,
  isClosedRequestPermissionRequest,
  isClosedRequestPermissionResponse,
  isClosedCreateElicitationRequest,
  isClosedCreateElicitationResponse,
  isClosedAuthStatusUpdateNotification,
  isClosedReadTextFileRequest,
  isClosedReadTextFileResponse,
  isClosedWriteTextFileRequest,
  isClosedWriteTextFileResponse,
  isClosedCancelRequestNotification,
} from "./closed.gen.js";

export interface ClosedMethod {
  side: "agent" | "client";
  params: Validator<unknown>;
  result?: Validator<unknown>;
}

export const CLOSED_METHODS: Record<string, ClosedMethod> = {
  initialize: {
    side: "agent",
    params: isClosedInitializeRequest,
    result: isClosedInitializeResponse,
  },
  authenticate: {
    side: "agent",
    params: isClosedAuthenticateRequest,
    result: isClosedAuthenticateResponse,
  },
  "auth/status": {
    side: "agent",
    params: isClosedAuthStatusRequest,
    result: isClosedAuthStatusResponse,
  },
  logout: { side: "agent", params: isClosedLogoutRequest, result: isClosedLogoutResponse },
  "session/new": {
    side: "agent",
    params: isClosedNewSessionRequest,
    result: isClosedNewSessionResponse,
  },
  "session/load": {
    side: "agent",
    params: isClosedLoadSessionRequest,
    result: isClosedLoadSessionResponse,
  },
  "session/resume": {
    side: "agent",
    params: isClosedResumeSessionRequest,
    result: isClosedResumeSessionResponse,
  },
  "session/fork": {
    side: "agent",
    params: isClosedForkSessionRequest,
    result: isClosedForkSessionResponse,
  },
  "session/list": {
    side: "agent",
    params: isClosedListSessionsRequest,
    result: isClosedListSessionsResponse,
  },
  "session/set_title": {
    side: "agent",
    params: isClosedSetSessionTitleRequest,
    result: isClosedSetSessionTitleResponse,
  },
  "session/close": {
    side: "agent",
    params: isClosedCloseSessionRequest,
    result: isClosedCloseSessionResponse,
  },
  "session/delete": {
    side: "agent",
    params: isClosedDeleteSessionRequest,
    result: isClosedDeleteSessionResponse,
  },
  "session/prompt": {
    side: "agent",
    params: isClosedPromptRequest,
    result: isClosedPromptResponse,
  },
  "_session/steering": {
    side: "agent",
    params: isClosedSteeringRequest,
    result: isClosedSteeringResponse,
  },
  "session/cancel": { side: "agent", params: isClosedCancelNotification },
  "session/set_config_option": {
    side: "agent",
    params: isClosedSetSessionConfigOptionRequest,
    result: isClosedSetSessionConfigOptionResponse,
  },
  "session/set_mode": {
    side: "agent",
    params: isClosedSetSessionModeRequest,
    result: isClosedSetSessionModeResponse,
  },
  "session/set_model": {
    side: "agent",
    params: isClosedSetSessionModelRequest,
    result: isClosedSetSessionModelResponse,
  },
  "session/update": { side: "client", params: isClosedSessionNotification },
  "session/request_permission": {
    side: "client",
    params: isClosedRequestPermissionRequest,
    result: isClosedRequestPermissionResponse,
  },
  "elicitation/create": {
    side: "client",
    params: isClosedCreateElicitationRequest,
    result: isClosedCreateElicitationResponse,
  },
  "auth/status_update": { side: "client", params: isClosedAuthStatusUpdateNotification },
  "fs/read_text_file": {
    side: "client",
    params: isClosedReadTextFileRequest,
    result: isClosedReadTextFileResponse,
  },
  "fs/write_text_file": {
    side: "client",
    params: isClosedWriteTextFileRequest,
    result: isClosedWriteTextFileResponse,
  },
  "$/cancel_request": { side: "client", params: isClosedCancelRequestNotification },
};
