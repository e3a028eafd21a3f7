// Generated from schemas/stored/host-announcement.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./host-announcement-check.gen.js";

/**
 * Written by a host once it listens, and removed with its folder when it ends.
 */
export interface HostAnnouncement {
  pid: number;
}

export const hostAnnouncementFormat: Format<HostAnnouncement> = {
  version: 1,
  isValid: isValid as Validator<HostAnnouncement>,
};
