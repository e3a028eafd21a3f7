import { randomUUID } from "node:crypto";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";

const LONGEST_ID = 200;

export const newSessionId = () => `session-${randomUUID()}`;

export const fileNameOf = (sessionId: string): string => encodeURIComponent(sessionId);

export const isPossibleId = (id: string): boolean =>
  id !== "" && id.isWellFormed() && fileNameOf(id).length <= LONGEST_ID;

export const sessionNotFound = (id: string): BridgeError =>
  new BridgeError(
    "session_not_found",
    `There is no session "${clip(id, LONGEST_ID)}". List the sessions, or start a new one.`,
  );
