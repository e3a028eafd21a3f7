import type { Block } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { sentence } from "../../support/text.ts";
import type { PromptPart } from "./context.ts";
import type { RequiredServices } from "./services.ts";

/** dsh's store of images. Messages hold references to it. */
export class Attachments {
  readonly #services: RequiredServices;

  constructor(services: RequiredServices) {
    this.#services = services;
  }

  admit(parts: PromptPart[]): Promise<Block[]> {
    return this.#services.attachments.admitPromptContent(parts).catch((error: Error) => {
      if (error.name !== "AttachmentError") throw error;
      const message = `dsh cannot take an image in the prompt: ${sentence(error.message)} Remove or replace it.`;
      throw new BridgeError("unsupported_content", message);
    });
  }

  /** An image that has gone from the store stays without `data`. */
  withImageData(blocks: Block[]): Promise<Block[]> {
    return Promise.all(
      blocks.map(async (block) => {
        if (block.type !== "image" || !block.attachment) return block;
        const image = await this.#services.attachments
          .readImage(block.attachment)
          .catch(() => undefined);
        return image ? { ...block, data: Buffer.from(image.data).toString("base64") } : block;
      }),
    );
  }
}
