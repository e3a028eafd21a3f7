import type { Block, ModelSelection } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { dshPartOf } from "../prompt/markup.ts";
import { sizeOf } from "../run/queue-limits.ts";
import type { PromptPart } from "../run/client.ts";
import type { CoreServices } from "./services.ts";
import { modelKey } from "../models/model-names.ts";

/** More than a window of a million tokens holds. dsh needs over 50 times a first prompt's size to title it. */
export const LONGEST_PROMPT = 4_000_000;

/** Turns a prompt into dsh's blocks. dsh would quietly give a text-only model a placeholder for an image. */
export async function admitPrompt(
  { dsh, models }: CoreServices,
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
