import type { Block } from "../../generated/events.gen.ts";
import { hasCode } from "../../support/errors.ts";
import { sentence } from "../../support/text.ts";
import type { RequiredServices } from "./services.ts";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"];

/** dsh's store of images and files. Messages hold references to it. */
export class Attachments {
  readonly #services: RequiredServices;

  constructor(services: RequiredServices) {
    this.#services = services;
  }

  /** The image's block, or why dsh does not take it. dsh checks the type against the bytes, so each is tried. */
  async saveImage(bytes: Buffer): Promise<Block | string> {
    const data = bytes.toString("base64");
    for (const mediaType of IMAGE_TYPES) {
      try {
        const image = { type: "image", mediaType, data } as const;
        return (await this.#services.attachments.admitPromptContent([image]))[0]!;
      } catch (error) {
        if (!(error instanceof Error) || error.name !== "AttachmentError") throw error;
        if (!hasCode(error, "IMAGE_TYPE_MISMATCH")) return sentence(error.message);
      }
    }
    return "It is not a PNG, JPEG, WebP or GIF.";
  }

  /** For this block, dsh gives the model the path of a read-only copy. */
  async saveFile(data: Buffer, name: string): Promise<Block> {
    return { type: "file", attachment: await this.#services.attachments.saveFile({ data, name }) };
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
