import type { Block, ModelSelection } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { dshPartOf } from "../prompt/markup.ts";
import type { PromptPart } from "../run/client.ts";
import type { Environment } from "../environment.ts";
import { modelKey } from "../models/model-names.ts";

/** More than a window of a million tokens holds. dsh needs over 50 times a first prompt's size to title it. */
export const LONGEST_PROMPT = 4_000_000;

const MOST_WAITING = 100;
/** Twice the largest message, so that any one prompt can wait. */
const MOST_WAITING_MIB = 64;

const sizeOf = (parts: PromptPart[]): number =>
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

/** Turns a prompt into dsh's blocks. dsh would quietly give a text-only model a placeholder for an image. */
export async function admitPrompt(
  { dsh, models }: Environment,
  model: ModelSelection,
  prompt: PromptPart[],
): Promise<Block[]> {
  const parts = prompt.map(dshPartOf);
  if (sizeOf(parts.filter(({ type }) => type === "text")) > LONGEST_PROMPT) {
    const message = `The prompt has over ${LONGEST_PROMPT.toLocaleString("en")} characters of text. Put it in a file, and name that.`;
    throw new BridgeError("invalid_params", message);
  }
  if (parts.some(({ type }) => type === "image")) {
    const { inputModalities } = await models.describe(model);
    if (inputModalities && !inputModalities.includes("image")) {
      const message = `${modelKey(model)} cannot see images. Remove them, or pick a model that can.`;
      throw new BridgeError("unsupported_content", message);
    }
  }
  return dsh.attachments.admit(parts);
}
