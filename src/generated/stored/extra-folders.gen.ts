// Generated from schemas/stored/extra-folders.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./extra-folders-check.gen.js";

/**
 * The extra folders that each session was last opened with, for listings. It grants no access.
 */
export interface ExtraFolders {
  /**
   * The latest changed last.
   */
  sessions: {
    id: string;
    folders: string[];
  }[];
}

export const extraFoldersFormat: Format<ExtraFolders> = {
  version: 1,
  isValid: isValid as Validator<ExtraFolders>,
};
