// Generated from schemas/config.yaml by `npm run generate`. Do not edit.

import type { Validator } from "../support/validation.ts";
import type { Settings } from "./settings.gen.ts";

export const isSettings: Validator<Settings>;
