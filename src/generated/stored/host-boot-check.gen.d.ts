// Generated from schemas/stored/host-boot.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";

export const isValid: Validator<unknown>;
