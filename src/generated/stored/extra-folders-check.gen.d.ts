// Generated from schemas/stored/extra-folders.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";

export const isValid: Validator<unknown>;
