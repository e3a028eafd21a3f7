// Prompts, from ACP's blocks to dsh's and back. dsh has only text and images.
import { fileURLToPath, pathToFileURL } from "node:url";
import type { PromptPart } from "../../core/run/client.ts";
import type { ContentBlock } from "../../generated/acp/types.gen.ts";
import type { Block } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";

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
  const text = (value: string): PromptPart => ({ type: "text", text: value.toWellFormed() });
  const refuse = (what: string): never => {
    throw new BridgeError(
      "unsupported_content",
      `dsh cannot take ${what}. Remove it, or link to the file instead.`,
    );
  };
  switch (block.type) {
    case "text":
      return text(block.text);
    case "image":
      return { type: "image", mediaType: block.mimeType, data: block.data };
    case "audio":
      return refuse("audio");
    case "resource_link":
      return text(`<link name=${JSON.stringify(block.name)} ${locator(block.uri)} />`);
    case "resource": {
      const { resource } = block;
      if ("text" in resource && typeof resource.text === "string") {
        return text(`<context ${locator(resource.uri)}>\n${resource.text}\n</context>`);
      }
      if (!("blob" in resource) || !resource.mimeType?.startsWith("image/")) {
        return refuse(`the binary content of ${clip(resource.uri, 200)}`);
      }
      return { type: "image", mediaType: resource.mimeType, data: resource.blob };
    }
  }
}

/** The model's tools take paths. A URI that says more than a path, such as its lines, stays whole. */
function locator(uri: string): string {
  const isPlainFile = /^file:\/\/\/[^#?]*$/.test(uri);
  try {
    if (isPlainFile) return `path=${JSON.stringify(fileURLToPath(uri))}`;
  } catch {
    // Not a path on this system.
  }
  return `uri=${JSON.stringify(uri)}`;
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
