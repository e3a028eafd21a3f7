// Prompts, from ACP's blocks to dsh's and back. dsh has only text and images.
import { pathToFileURL } from "node:url";
import type { PromptPart } from "../../core/prompt/parts.ts";
import type { ContentBlock } from "../../generated/acp/types.gen.ts";
import type { Block } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";

/** With `.*` here, a prompt that only begins like a link would take quadratic time. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LINK = new RegExp(`^<link name=(${QUOTED}) (path|uri)=(${QUOTED}) />$`);
const EMBEDDED = /^<context (path|uri)=(".*")>\n([^]*)\n<\/context>$/;

export function partsOf(prompt: ContentBlock[]): PromptPart[] {
  const parts = prompt.map(partOf).filter((part) => part.type !== "text" || part.text !== "");
  if (parts.some((part) => part.type !== "text" || part.text.trim())) return parts;
  throw new BridgeError(
    "invalid_params",
    "The prompt is empty. Send some text, a file or an image.",
  );
}

function partOf(block: ContentBlock): PromptPart {
  switch (block.type) {
    case "text":
      return { type: "text", text: block.text };
    case "image":
      return { type: "image", mediaType: block.mimeType, data: block.data };
    case "audio":
      throw new BridgeError(
        "unsupported_content",
        "dsh cannot take audio. Remove it, or link to the file instead.",
      );
    case "resource_link":
      return { type: "link", uri: block.uri, name: block.name };
    case "resource": {
      const { resource } = block;
      const { uri, mimeType } = resource;
      return "text" in resource
        ? { type: "excerpt", uri, text: resource.text }
        : { type: "file", uri, mediaType: mimeType ?? undefined, data: resource.blob };
    }
  }
}

const uriOf = (kind: string | undefined, quoted = ""): string => {
  const value = JSON.parse(quoted) as string;
  return kind === "path" ? pathToFileURL(value).href : value;
};

/** A logged prompt as the blocks that the client sent. */
export function blockOf(block: Block): ContentBlock {
  if (block.type === "image") return imageOf(block);
  const text = block.text ?? `[${block.type}]`;
  try {
    const link = LINK.exec(text);
    if (link) {
      return {
        type: "resource_link",
        name: JSON.parse(link[1]!) as string,
        uri: uriOf(link[2], link[3]),
      };
    }
    const embedded = EMBEDDED.exec(text);
    if (embedded) {
      return {
        type: "resource",
        resource: { uri: uriOf(embedded[1], embedded[2]), text: embedded[3]! },
      };
    }
  } catch {
    // The user typed something that only looks like one of these.
  }
  return { type: "text", text };
}

export const imageOf = ({ attachment, data }: Block): ContentBlock =>
  attachment && data
    ? { type: "image", mimeType: attachment.mediaType, data }
    : { type: "text", text: "[image no longer stored]" };
