// Generated from schemas/stored/host-boot.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./host-boot-check.gen.js";

/**
 * Written by the launcher that starts a shared host. If that launcher is killed while dsh boots, the next one waits for this host, and does not start a second.
 */
export interface HostBoot {
  /**
   * The id of the process, or of its group with a minus sign.
   */
  target: number;
  /**
   * In milliseconds since 1970.
   */
  startedAt: number;
}

export const hostBootFormat: Format<HostBoot> = {
  version: 1,
  isValid: isValid as Validator<HostBoot>,
};
