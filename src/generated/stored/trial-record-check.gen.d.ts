// Generated from schemas/stored/trial-record.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";

export const isValid: Validator<unknown>;
