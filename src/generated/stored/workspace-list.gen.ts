// Generated from schemas/stored/workspace-list.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./workspace-list-check.gen.js";

/**
 * The folders that MCP clients have worked in, and the sessions that they have archived.
 */
export interface WorkspaceList {
  /**
   * The latest used first.
   */
  workspaces: {
    id: string;
    path: string;
    title: string;
    sessionIds: string[];
  }[];
  /**
   * The workspaces of dsh's web page that were removed here.
   */
  hidden: string[];
  archived: string[];
}

export const workspaceListFormat: Format<WorkspaceList> = {
  version: 1,
  isValid: isValid as Validator<WorkspaceList>,
};
