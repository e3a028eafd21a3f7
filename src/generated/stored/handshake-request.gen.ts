// Generated from schemas/stored/handshake-request.yaml by `npm run generate`. Do not edit.

import type { Format, Validator } from "../../support/validation.ts";
import { isValid } from "./handshake-request-check.gen.js";

/**
 * What one launcher brings to the host. It never reaches another launcher's sessions.
 */
export interface LaunchMessage {
  /**
   * Its settings whose scope is `client`.
   */
  settings: {
    [k: string]: unknown;
  };
  /**
   * The client's whole environment, secrets included.
   */
  env: {
    [k: string]: string;
  };
  /**
   * The launcher's working folder. A client that comes over HTTP has none.
   */
  cwd?: string;
  /**
   * The absolute command line that starts the CLI.
   */
  command: string[];
  /**
   * What that command needs to find the same dsh.
   */
  commandEnv?: {
    [k: string]: string;
  };
}
/**
 * The launcher's answer to the challenge. It asks for one service, which then has the connection.
 */
export interface HandshakeRequest {
  /**
   * Such as `acp`, `mcp`, `status` or `stop`.
   */
  service: string;
  params: {
    [k: string]: unknown;
  };
  launch?: LaunchMessage;
  /**
   * Everything in which launchers must agree to share a host, by the name of each part. A host that has another identity closes the connection. The launcher that started the host sends none.
   */
  identity?: {
    [k: string]: string;
  };
}

export const handshakeRequestFormat: Format<HandshakeRequest> = {
  version: 1,
  isValid: isValid as Validator<HandshakeRequest>,
};
