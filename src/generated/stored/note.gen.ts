// Generated from schemas/stored/note.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./note-check.gen.js";

/**
 * An event that a replay needs and dsh does not log, such as the end of a command's output. Each line of the file is one.
 */
export interface Note {
  /**
   * The `seq` of the logged event that came just before, or -1.
   */
  after: number;
  /**
   * One of schemas/dsh/events.yaml.
   */
  event: {
    type: string;
    data: {
      [k: string]: unknown;
    };
  };
}

export const noteFormat: Format<Note> = {
  version: 1,
  isValid: isValid as Validator<Note>,
};
