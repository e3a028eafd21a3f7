// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";
import {
  isInitializeRequest,
  isAuthenticateRequest,
  isAuthStatusRequest,
  isLogoutRequest,
  isNewSessionRequest,
  isLoadSessionRequest,
  isResumeSessionRequest,
  isForkSessionRequest,
  isListSessionsRequest,
  isSetSessionTitleRequest,
  isCloseSessionRequest,
  isDeleteSessionRequest,
  isPromptRequest,
  isSteeringRequest,
  isCancelNotification,
  isSetSessionConfigOptionRequest,
  isSetSessionModeRequest,
  isSetSessionModelRequest,
  isRequestPermissionResponse,
  isCreateElicitationResponse,
} from "../acp/inbound.gen.js";

/** For the params of an agent's method, and the result of a client's. */
export const CLIENT_CHECKS = new Map<string, Validator<unknown>>(
  Object.entries({
    initialize: isInitializeRequest,
    authenticate: isAuthenticateRequest,
    "auth/status": isAuthStatusRequest,
    logout: isLogoutRequest,
    "session/new": isNewSessionRequest,
    "session/load": isLoadSessionRequest,
    "session/resume": isResumeSessionRequest,
    "session/fork": isForkSessionRequest,
    "session/list": isListSessionsRequest,
    "session/set_title": isSetSessionTitleRequest,
    "session/close": isCloseSessionRequest,
    "session/delete": isDeleteSessionRequest,
    "session/prompt": isPromptRequest,
    "_session/steering": isSteeringRequest,
    "session/cancel": isCancelNotification,
    "session/set_config_option": isSetSessionConfigOptionRequest,
    "session/set_mode": isSetSessionModeRequest,
    "session/set_model": isSetSessionModelRequest,
    "session/request_permission": isRequestPermissionResponse,
    "elicitation/create": isCreateElicitationResponse,
  }),
);
