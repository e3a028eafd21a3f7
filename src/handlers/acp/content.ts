// Prompts, from ACP's blocks to the core's parts, and from dsh's log back to ACP's blocks.
import { pathToFileURL } from "node:url";
import type { PromptPart } from "../../core/prompt/parts.ts";
import type { ContentBlock } from "../../generated/acp/types.gen.ts";
import type { Block, UserMessageData } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";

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
    case "image": {
      const { uri, data, mimeType: mediaType } = block;
      return !data && uri
        ? { type: "link", uri, name: "image" }
        : { type: "image", mediaType, data };
    }
    case "audio":
      return { type: "file", mediaType: block.mimeType, data: block.data };
    case "resource_link": {
      const { uri, name, description } = block;
      return { type: "link", uri, name, ...(description && { description }) };
    }
    case "resource": {
      const {
        uri,
        mimeType,
        text,
        blob = "",
      } = block.resource as {
        uri: string;
        mimeType?: string | null;
        text?: unknown;
        blob?: string;
      };
      return typeof text === "string"
        ? { type: "excerpt", uri, text }
        : { type: "file", uri, mediaType: mimeType ?? undefined, data: blob };
    }
  }
}

/** A logged prompt as the client sent it. `attachments` is the message that came just before, if it had any. */
export function blocksOf(content: Block[], attachments?: UserMessageData): ContentBlock[] {
  const mentions = new Map(
    attachments?.source.mentions?.map((mention) => [mention.block, mention]),
  );
  return content.map((block, i) => {
    const mention = mentions.get(i);
    if (!mention) {
      return block.type === "image"
        ? imageOf(block)
        : fromFirstRelease(block.text ?? `[${block.type}]`);
    }
    const { uri, name = uri, excerpt = -1 } = mention;
    const tagged = attachments?.content[excerpt]?.text;
    if (tagged === undefined) return { type: "resource_link", name, uri };
    const text = tagged.slice(tagged.indexOf("\n") + 1, tagged.lastIndexOf("\n"));
    return { type: "resource", resource: { uri, text } };
  });
}

export const imageOf = ({ attachment, data }: Block): ContentBlock =>
  attachment?.mediaType && data
    ? { type: "image", mimeType: attachment.mediaType, data }
    : { type: "text", text: "[image no longer stored]" };

/** With `.*` here, a prompt that only begins like a link would take quadratic time. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LINK = new RegExp(`^<link name=(${QUOTED}) (path|uri)=(${QUOTED}) />$`);
const EMBEDDED = /^<context (path|uri)=(".*")>\n([^]*)\n<\/context>$/;

/** The first release wrote attachments into the prompt itself, and its sessions are still loaded. */
function fromFirstRelease(text: string): ContentBlock {
  const uriOf = (kind: string | undefined, quoted = "") => {
    const value = JSON.parse(quoted) as string;
    return kind === "path" ? pathToFileURL(value).href : value;
  };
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
