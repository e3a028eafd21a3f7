// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import { initialize } from "../../handlers/acp/methods/initialize.ts";
import { authenticate } from "../../handlers/acp/methods/authenticate.ts";
import { authStatus } from "../../handlers/acp/methods/auth-status.ts";
import { logout } from "../../handlers/acp/methods/logout.ts";
import { sessionNew } from "../../handlers/acp/methods/session-new.ts";
import { sessionLoad } from "../../handlers/acp/methods/session-load.ts";
import { sessionResume } from "../../handlers/acp/methods/session-resume.ts";
import { sessionFork } from "../../handlers/acp/methods/session-fork.ts";
import { sessionList } from "../../handlers/acp/methods/session-list.ts";
import { sessionSetTitle } from "../../handlers/acp/methods/session-set-title.ts";
import { sessionClose } from "../../handlers/acp/methods/session-close.ts";
import { sessionDelete } from "../../handlers/acp/methods/session-delete.ts";
import { sessionPrompt } from "../../handlers/acp/methods/session-prompt.ts";
import { sessionSteering } from "../../handlers/acp/methods/session-steering.ts";
import { sessionCancel } from "../../handlers/acp/methods/session-cancel.ts";
import { sessionSetConfigOption } from "../../handlers/acp/methods/session-set-config-option.ts";
import { sessionSetMode } from "../../handlers/acp/methods/session-set-mode.ts";
import { sessionSetModel } from "../../handlers/acp/methods/session-set-model.ts";
import { notification, request } from "../../handlers/acp/route.ts";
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
} from "./inbound.gen.js";

export const ROUTES = [
  request("initialize", isInitializeRequest, initialize),
  request("authenticate", isAuthenticateRequest, authenticate),
  request("auth/status", isAuthStatusRequest, authStatus),
  request("logout", isLogoutRequest, logout),
  request("session/new", isNewSessionRequest, sessionNew),
  request("session/load", isLoadSessionRequest, sessionLoad),
  request("session/resume", isResumeSessionRequest, sessionResume),
  request("session/fork", isForkSessionRequest, sessionFork),
  request("session/list", isListSessionsRequest, sessionList),
  request("session/set_title", isSetSessionTitleRequest, sessionSetTitle),
  request("session/close", isCloseSessionRequest, sessionClose),
  request("session/delete", isDeleteSessionRequest, sessionDelete),
  request("session/prompt", isPromptRequest, sessionPrompt),
  request("_session/steering", isSteeringRequest, sessionSteering),
  notification("session/cancel", isCancelNotification, sessionCancel),
  request("session/set_config_option", isSetSessionConfigOptionRequest, sessionSetConfigOption),
  request("session/set_mode", isSetSessionModeRequest, sessionSetMode),
  request("session/set_model", isSetSessionModelRequest, sessionSetModel),
];
