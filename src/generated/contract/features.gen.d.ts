// Generated from schemas/cases/ by `npm run generate`. Do not edit.

import type { Validator } from "../../support/validation.ts";
import type { AcpFeatures, McpFeatures } from "./case.gen.ts";

export const isAcpFeatures: Validator<AcpFeatures>;

export const isMcpFeatures: Validator<McpFeatures>;
