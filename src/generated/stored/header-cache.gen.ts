// Generated from schemas/stored/header-cache.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./header-cache-check.gen.js";

export interface Heading {
  cwd?: string;
  createdAt: number;
  origin?: string;
}
/**
 * The header of each of dsh's logs, by the session's id and the file's identity. It is rebuilt if it is lost or damaged.
 */
export interface HeaderCache {
  headers: {
    [k: string]: Heading;
  };
}

export const headerCacheFormat: Format<HeaderCache> = {
  version: 1,
  isValid: isValid as Validator<HeaderCache>,
};
