// Generated from schemas/stored/told-notices.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./told-notices-check.gen.js";

/**
 * What the user was last told of why the pinned dsh runs, so that it is said once.
 */
export interface ToldNotices {
  byProtocol: {
    [k: string]: string;
  };
}

export const toldNoticesFormat: Format<ToldNotices> = {
  version: 1,
  isValid: isValid as Validator<ToldNotices>,
};
