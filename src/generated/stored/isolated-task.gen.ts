// Generated from schemas/stored/isolated-task.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./isolated-task-check.gen.js";

/**
 * An isolated task. While its work is unapplied, its copy of the project is in the folder of the same name.
 */
export interface IsolatedTask {
  sessionId: string;
  /**
   * What was copied: the workspace, or the repository that holds it.
   */
  root: string;
  /**
   * The folder that the task was given.
   */
  workspace: string;
  state: "unapplied" | "applied" | "discarded";
  /**
   * The number of the last turn before the present copy was made.
   */
  afterTurn: number;
}

export const isolatedTaskFormat: Format<IsolatedTask> = {
  version: 1,
  isValid: isValid as Validator<IsolatedTask>,
};
