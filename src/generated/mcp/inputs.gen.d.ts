// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";
import type {
  AnswerQuestionInput,
  ApplyChangesInput,
  ArchiveSessionInput,
  CreateSessionInput,
  DiscardChangesInput,
  GetChangesInput,
  GetMessagesInput,
  GetQuestionsInput,
  GetSessionInput,
  GetStatusInput,
  GetTurnResultInput,
  ListClientSessionsInput,
  ListModelsInput,
  ListModesInput,
  ListPermissionsInput,
  ListSessionsInput,
  ListWorkspacesInput,
  RemoveWorkspaceInput,
  RunInput,
  SendMessageInput,
  SetModeInput,
  SetModelInput,
  SetPermissionInput,
  StopClientSessionsInput,
  StopSessionInput,
  WaitInput,
  WatchInput,
} from "./types.gen.ts";

export const isAnswerQuestionInput: Validator<AnswerQuestionInput>;

export const isApplyChangesInput: Validator<ApplyChangesInput>;

export const isArchiveSessionInput: Validator<ArchiveSessionInput>;

export const isCreateSessionInput: Validator<CreateSessionInput>;

export const isDiscardChangesInput: Validator<DiscardChangesInput>;

export const isGetChangesInput: Validator<GetChangesInput>;

export const isGetMessagesInput: Validator<GetMessagesInput>;

export const isGetQuestionsInput: Validator<GetQuestionsInput>;

export const isGetSessionInput: Validator<GetSessionInput>;

export const isGetStatusInput: Validator<GetStatusInput>;

export const isGetTurnResultInput: Validator<GetTurnResultInput>;

export const isListClientSessionsInput: Validator<ListClientSessionsInput>;

export const isListModelsInput: Validator<ListModelsInput>;

export const isListModesInput: Validator<ListModesInput>;

export const isListPermissionsInput: Validator<ListPermissionsInput>;

export const isListSessionsInput: Validator<ListSessionsInput>;

export const isListWorkspacesInput: Validator<ListWorkspacesInput>;

export const isRemoveWorkspaceInput: Validator<RemoveWorkspaceInput>;

export const isRunInput: Validator<RunInput>;

export const isSendMessageInput: Validator<SendMessageInput>;

export const isSetModeInput: Validator<SetModeInput>;

export const isSetModelInput: Validator<SetModelInput>;

export const isSetPermissionInput: Validator<SetPermissionInput>;

export const isStopClientSessionsInput: Validator<StopClientSessionsInput>;

export const isStopSessionInput: Validator<StopSessionInput>;

export const isWaitInput: Validator<WaitInput>;

export const isWatchInput: Validator<WatchInput>;
