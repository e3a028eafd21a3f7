// Generated from schemas/stored/title-cache.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./title-cache-check.gen.js";

export interface Summary {
  /**
   * How the log's file looked when it was read.
   */
  revision?: string;
  title?: string;
  hasTurns: boolean;
}
/**
 * What a listing shows of each session, by its id. It is rebuilt if it is lost or damaged.
 */
export interface TitleCache {
  summaries: {
    [k: string]: Summary;
  };
}

export const titleCacheFormat: Format<TitleCache> = {
  version: 1,
  isValid: isValid as Validator<TitleCache>,
};
