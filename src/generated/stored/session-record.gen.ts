// Generated from schemas/stored/session-record.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./session-record-check.gen.js";

export interface Model {
  provider: string;
  model: string;
  reasoningEffort?: string;
}
/**
 * What a user has picked for a session.
 */
export interface Choices {
  preset: string;
  model: Model;
  /**
   * One of dsh's permission levels. Plan mode leaves it alone, and so gives it back.
   */
  permission: string;
  /**
   * Whether each edit and command is approved first. It goes with `workspace-write`.
   */
  asksFirst: boolean;
  isPlanning: boolean;
  /**
   * What a client added to dsh's own system prompt.
   */
  systemPrompt?: string;
  /**
   * Folders that are writable in every run. A client may bring more for its own.
   */
  extraRoots: string[];
}
/**
 * What dsh's log cannot hold about a session. It is under `drafts` until the session's first prompt.
 */
export interface SessionRecord {
  cwd: string;
  choices: Choices;
  /**
   * The last event of dsh's log that `choices` takes into account.
   */
  seq: number;
  /**
   * The model lent to the run in progress. Its requests in the log are not a choice of the user's.
   */
  passingModel?: Model;
  /**
   * The process that has the agent open, or had it when it crashed.
   */
  writerPid?: number;
  /**
   * A title given before dsh stored the session.
   */
  title?: string;
  /**
   * What the model has yet to be told.
   */
  notices?: string[];
}

export const sessionRecordFormat: Format<SessionRecord> = {
  version: 1,
  isValid: isValid as Validator<SessionRecord>,
};
