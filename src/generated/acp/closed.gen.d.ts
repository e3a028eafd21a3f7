// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";

export const isClosedInitializeRequest: Validator<unknown>;

export const isClosedInitializeResponse: Validator<unknown>;

export const isClosedAuthenticateRequest: Validator<unknown>;

export const isClosedAuthenticateResponse: Validator<unknown>;

export const isClosedAuthStatusRequest: Validator<unknown>;

export const isClosedAuthStatusResponse: Validator<unknown>;

export const isClosedLogoutRequest: Validator<unknown>;

export const isClosedLogoutResponse: Validator<unknown>;

export const isClosedNewSessionRequest: Validator<unknown>;

export const isClosedNewSessionResponse: Validator<unknown>;

export const isClosedLoadSessionRequest: Validator<unknown>;

export const isClosedLoadSessionResponse: Validator<unknown>;

export const isClosedResumeSessionRequest: Validator<unknown>;

export const isClosedResumeSessionResponse: Validator<unknown>;

export const isClosedForkSessionRequest: Validator<unknown>;

export const isClosedForkSessionResponse: Validator<unknown>;

export const isClosedListSessionsRequest: Validator<unknown>;

export const isClosedListSessionsResponse: Validator<unknown>;

export const isClosedSetSessionTitleRequest: Validator<unknown>;

export const isClosedSetSessionTitleResponse: Validator<unknown>;

export const isClosedCloseSessionRequest: Validator<unknown>;

export const isClosedCloseSessionResponse: Validator<unknown>;

export const isClosedDeleteSessionRequest: Validator<unknown>;

export const isClosedDeleteSessionResponse: Validator<unknown>;

export const isClosedPromptRequest: Validator<unknown>;

export const isClosedPromptResponse: Validator<unknown>;

export const isClosedSteeringRequest: Validator<unknown>;

export const isClosedSteeringResponse: Validator<unknown>;

export const isClosedCancelNotification: Validator<unknown>;

export const isClosedSetSessionConfigOptionRequest: Validator<unknown>;

export const isClosedSetSessionConfigOptionResponse: Validator<unknown>;

export const isClosedSetSessionModeRequest: Validator<unknown>;

export const isClosedSetSessionModeResponse: Validator<unknown>;

export const isClosedSetSessionModelRequest: Validator<unknown>;

export const isClosedSetSessionModelResponse: Validator<unknown>;

export const isClosedSessionNotification: Validator<unknown>;

export const isClosedRequestPermissionRequest: Validator<unknown>;

export const isClosedRequestPermissionResponse: Validator<unknown>;

export const isClosedCreateElicitationRequest: Validator<unknown>;

export const isClosedCreateElicitationResponse: Validator<unknown>;

export const isClosedAuthStatusUpdateNotification: Validator<unknown>;

export const isClosedReadTextFileRequest: Validator<unknown>;

export const isClosedReadTextFileResponse: Validator<unknown>;

export const isClosedWriteTextFileRequest: Validator<unknown>;

export const isClosedWriteTextFileResponse: Validator<unknown>;

export const isClosedCancelRequestNotification: Validator<unknown>;
