// Generated from schemas/stored/http-port.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./http-port-check.gen.js";

/**
 * The port that MCP over HTTP last listened on, which is tried first next time.
 */
export interface HttpPort {
  port: number;
}

export const httpPortFormat: Format<HttpPort> = {
  version: 1,
  isValid: isValid as Validator<HttpPort>,
};
