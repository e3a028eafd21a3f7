import { startSession } from "../../../core/delegation/start.ts";
import { BridgeError } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";
import { sessionFacts, optionsOf } from "../views/session.ts";

export const createSession: Handler<"dsh_create_session"> = async (
  { agent_preset, ...input },
  { caller },
) => {
  const mode = input.mode ?? agent_preset;
  if (agent_preset !== undefined && agent_preset !== mode) {
    throw new BridgeError(
      "invalid_params",
      "mode and agent_preset mean the same. Give one of them.",
    );
  }
  return sessionFacts(caller, await startSession(caller, optionsOf({ ...input, mode })));
};
