// Generated from schemas/stored/isolated-task.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";

export const isValid: Validator<unknown>;
