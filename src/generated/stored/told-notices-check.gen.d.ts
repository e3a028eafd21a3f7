// Generated from schemas/stored/told-notices.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";

export const isValid: Validator<unknown>;
