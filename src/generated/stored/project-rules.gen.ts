// Generated from schemas/stored/project-rules.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./project-rules-check.gen.js";

/**
 * The wider sandbox that the rule allows. A rule covers only calls that ask for exactly this.
 */
export type RuleAccess = string;
export type Rule =
  /**
   * Plain bash commands that start with these words, run in the workspace.
   */
  | {
      kind: "prefix";
      /**
       * @minItems 1
       */
      words: string[];
      access?: RuleAccess;
    }
  /**
   * One exact command, in a folder that is relative to the session's.
   */
  | {
      kind: "command";
      tool: string;
      text: string;
      folder: string;
      access?: RuleAccess;
    }
  /**
   * Edits to one file, or writing in one folder.
   */
  | {
      kind: "file" | "folder";
      path: string;
      access?: RuleAccess;
    }
  /**
   * One tool, with any arguments.
   */
  | {
      kind: "tool";
      tool: string;
      access?: RuleAccess;
    }
  /**
   * All edits in the workspace but those to protected files; or commands on a platform that cannot hide dsh's keys.
   */
  | {
      kind: "edits" | "keys";
      access?: RuleAccess;
    };

/**
 * What the user has always allowed in one project.
 */
export interface ProjectRules {
  /**
   * The project's folder, or its main checkout.
   */
  project: string;
  rules: Rule[];
}

export const projectRulesFormat: Format<ProjectRules> = {
  version: 1,
  isValid: isValid as Validator<ProjectRules>,
};
