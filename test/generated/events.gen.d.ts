// Generated from schemas/dsh/events.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../src/support/validation.ts";

export const isTurnStartData: Validator<unknown>;

export const isTurnEndData: Validator<unknown>;

export const isUserMessageData: Validator<unknown>;

export const isAssistantMessageData: Validator<unknown>;

export const isAssistantAttemptData: Validator<unknown>;

export const isLlmRetryData: Validator<unknown>;

export const isRequestHeaderData: Validator<unknown>;

export const isModelSelectionData: Validator<unknown>;

export const isToolCallData: Validator<unknown>;

export const isToolResultData: Validator<unknown>;

export const isToolPtcDispatchStartData: Validator<unknown>;

export const isToolPtcDispatchData: Validator<unknown>;

export const isApprovalAskedData: Validator<unknown>;

export const isApprovalDecidedData: Validator<unknown>;

export const isJobRegisteredData: Validator<unknown>;

export const isJobSettledData: Validator<unknown>;

export const isTodoWriteData: Validator<unknown>;

export const isPlanModeData: Validator<unknown>;

export const isPermissionPresetData: Validator<unknown>;

export const isAgentPresetSelectedData: Validator<unknown>;

export const isWorkingDirectoryChangeData: Validator<unknown>;

export const isSessionEndSeedData: Validator<unknown>;

export const isSessionTitleData: Validator<unknown>;

export const isCommandRunData: Validator<unknown>;

export const isCommandDoneData: Validator<unknown>;

export const isCompactionStartData: Validator<unknown>;

export const isCompactionSummaryData: Validator<unknown>;

export const isCompactionEndData: Validator<unknown>;

export const isSubagentCatalogData: Validator<unknown>;

export const isAgentAssistantStreamData: Validator<unknown>;
