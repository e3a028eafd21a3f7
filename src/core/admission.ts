import type { Block, ModelSelection } from "../generated/events.gen.ts";
import { BridgeError } from "../support/errors.ts";
import type { PromptPart } from "./client.ts";
import type { Environment } from "./environment.ts";
import { modelKey } from "./models.ts";

/** Turns a prompt into dsh's blocks. dsh would quietly give a text-only model a placeholder for an image. */
export async function admitPrompt(
  { dsh, models }: Environment,
  model: ModelSelection,
  parts: PromptPart[],
): Promise<Block[]> {
  if (parts.some(({ type }) => type === "image")) {
    const { inputModalities } = await models.describe(model);
    if (inputModalities && !inputModalities.includes("image")) {
      const message = `${modelKey(model)} cannot see images. Remove them, or pick a model that can.`;
      throw new BridgeError("unsupported_content", message);
    }
  }
  return dsh.attachments.admit(parts);
}
