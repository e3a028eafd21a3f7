import type { Ending } from "../../generated/events.gen.ts";
import { endingSpec, failureSpec } from "../../generated/mappings/endings.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { sentence } from "../../support/text.ts";

/** The error for an ending that is not a plain stop. */
export function errorOf({ kind, error }: Ending): BridgeError {
  if (!error) {
    return new BridgeError("turn_failed", `${endingSpec(kind).summary} Send the prompt again.`, {
      ending: kind,
    });
  }
  const { error: code, remedy } = failureSpec(error.code);
  return new BridgeError(code, `${sentence(error.message)} ${remedy}`, {
    cause: error.code,
    status: error.status,
  });
}
