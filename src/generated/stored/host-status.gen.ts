// Generated from schemas/stored/host-status.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./host-status-check.gen.js";

/**
 * The dsh that a launcher started.
 */
export interface RunningDsh {
  version: string;
  path: string;
  /**
   * Why it is not simply the user's own dsh, in their own home.
   */
  notice?: string;
  /**
   * Whether another version of dsh uses the same sessions.
   */
  sharesHome: boolean;
}
/**
 * The result of the service `status`. It may come from a host of another release.
 */
export interface HostStatus {
  /**
   * Of dsh-bridge.
   */
  version: string;
  shared: boolean;
  startedAt: string;
  /**
   * A digest of each part of the identity that its launchers agree on.
   */
  identity?: {
    [k: string]: string;
  };
  dsh?: RunningDsh;
  clients: {
    name: string;
    protocol: string;
  }[];
  sessions: {
    id: string;
    cwd: string;
    title?: string;
    running: boolean;
    jobs?: {
      id: string;
      label: string;
    }[];
  }[];
}

export const hostStatusFormat: Format<HostStatus> = {
  version: 1,
  isValid: isValid as Validator<HostStatus>,
};
