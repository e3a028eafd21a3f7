// Generated from schemas/stored/handshake-challenge.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./handshake-challenge-check.gen.js";

/**
 * The first line that a host sends to a launcher. The launcher proves that it may join by creating the file `proof-<challenge>` in the host's folder, which a sandboxed command cannot do.
 */
export interface HandshakeChallenge {
  challenge: string;
}

export const handshakeChallengeFormat: Format<HandshakeChallenge> = {
  version: 1,
  isValid: isValid as Validator<HandshakeChallenge>,
};
