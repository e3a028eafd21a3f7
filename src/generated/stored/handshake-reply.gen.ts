// Generated from schemas/stored/handshake-reply.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./handshake-reply-check.gen.js";

/**
 * The host's answer to a request, which ends the handshake. It has the service's result, or an error.
 */
export interface HandshakeReply {
  result?: {
    [k: string]: unknown;
  } | null;
  error?: {
    code: string;
    message: string;
  };
}

export const handshakeReplyFormat: Format<HandshakeReply> = {
  version: 1,
  isValid: isValid as Validator<HandshakeReply>,
};
