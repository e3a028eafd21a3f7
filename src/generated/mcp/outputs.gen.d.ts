// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";
import type {
  AnswerQuestionOutput,
  ApplyChangesOutput,
  ArchiveSessionOutput,
  CreateSessionOutput,
  DiscardChangesOutput,
  GetChangesOutput,
  GetMessagesOutput,
  GetQuestionsOutput,
  GetSessionOutput,
  GetStatusOutput,
  GetTurnResultOutput,
  ListClientSessionsOutput,
  ListModelsOutput,
  ListModesOutput,
  ListPermissionsOutput,
  ListSessionsOutput,
  ListWorkspacesOutput,
  RemoveWorkspaceOutput,
  RunOutput,
  SendMessageOutput,
  SetModeOutput,
  SetModelOutput,
  SetPermissionOutput,
  StopClientSessionsOutput,
  StopSessionOutput,
  WaitOutput,
  WatchOutput,
} from "./types.gen.ts";

export const isAnswerQuestionOutput: Validator<AnswerQuestionOutput>;

export const isApplyChangesOutput: Validator<ApplyChangesOutput>;

export const isArchiveSessionOutput: Validator<ArchiveSessionOutput>;

export const isCreateSessionOutput: Validator<CreateSessionOutput>;

export const isDiscardChangesOutput: Validator<DiscardChangesOutput>;

export const isGetChangesOutput: Validator<GetChangesOutput>;

export const isGetMessagesOutput: Validator<GetMessagesOutput>;

export const isGetQuestionsOutput: Validator<GetQuestionsOutput>;

export const isGetSessionOutput: Validator<GetSessionOutput>;

export const isGetStatusOutput: Validator<GetStatusOutput>;

export const isGetTurnResultOutput: Validator<GetTurnResultOutput>;

export const isListClientSessionsOutput: Validator<ListClientSessionsOutput>;

export const isListModelsOutput: Validator<ListModelsOutput>;

export const isListModesOutput: Validator<ListModesOutput>;

export const isListPermissionsOutput: Validator<ListPermissionsOutput>;

export const isListSessionsOutput: Validator<ListSessionsOutput>;

export const isListWorkspacesOutput: Validator<ListWorkspacesOutput>;

export const isRemoveWorkspaceOutput: Validator<RemoveWorkspaceOutput>;

export const isRunOutput: Validator<RunOutput>;

export const isSendMessageOutput: Validator<SendMessageOutput>;

export const isSetModeOutput: Validator<SetModeOutput>;

export const isSetModelOutput: Validator<SetModelOutput>;

export const isSetPermissionOutput: Validator<SetPermissionOutput>;

export const isStopClientSessionsOutput: Validator<StopClientSessionsOutput>;

export const isStopSessionOutput: Validator<StopSessionOutput>;

export const isWaitOutput: Validator<WaitOutput>;

export const isWatchOutput: Validator<WatchOutput>;
