// Generated from schemas/stored/trial-record.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./trial-record-check.gen.js";

export interface Verdict {
  /**
   * Left out if that dsh gave none.
   */
  version?: string;
  /**
   * Why it may not run, in words that follow its name.
   */
  fault?: string;
  /**
   * For a fault that may only have been a busy machine, when to try again.
   */
  retryAt?: number;
  /**
   * In a scratch home where this dsh is being judged, so that no other may take its place.
   */
  isOnTrial?: boolean;
}
/**
 * Whether one installation of dsh may run. Deleting it only costs another trial.
 */
export interface TrialRecord {
  verdict: Verdict;
}

export const trialRecordFormat: Format<TrialRecord> = {
  version: 1,
  isValid: isValid as Validator<TrialRecord>,
};
