import { BridgeError } from "../../support/errors.ts";
import type { PromptPart } from "../prompt/parts.ts";

const MOST_WAITING = 100;
/** Twice the largest message, so that any one prompt can wait. */
const MOST_WAITING_MIB = 64;

export const sizeOf = (parts: PromptPart[]): number =>
  parts.reduce(
    (sum, part) =>
      sum + ("text" in part ? part.text : "data" in part ? part.data : part.uri).length,
    0,
  );

/** Throws if a session's queue has no room for `parts`. */
export function checkRoom(waiting: { parts: PromptPart[] }[], parts: PromptPart[]): void {
  const size = waiting.reduce((sum, prompt) => sum + sizeOf(prompt.parts), sizeOf(parts));
  if (waiting.length < MOST_WAITING && size <= MOST_WAITING_MIB * 2 ** 20) return;
  throw new BridgeError(
    "session_busy",
    `At most ${MOST_WAITING} prompts, of ${MOST_WAITING_MIB} MiB in all, can wait in a session. Let some finish, or cancel.`,
  );
}
