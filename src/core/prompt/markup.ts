import { fileURLToPath } from "node:url";
import type { PromptPart as DshPart } from "../../dsh/api/context.ts";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";
import type { PromptPart } from "./parts.ts";

/** A part in a form that dsh takes. */
export function dshPartOf(part: PromptPart): DshPart {
  const text = (value: string): DshPart => ({ type: "text", text: value.toWellFormed() });
  switch (part.type) {
    case "text":
    case "instructions":
      return text(part.text);
    case "link":
      return text(`<link name=${JSON.stringify(part.name)} ${locator(part.uri)} />`);
    case "excerpt":
      return text(`<context ${locator(part.uri)}>\n${part.text}\n</context>`);
    case "image":
      return part;
    case "file": {
      const { mediaType, data, uri = "a file" } = part;
      if (mediaType?.startsWith("image/")) return { type: "image", mediaType, data };
      const message = `dsh cannot take the binary content of ${clip(uri, 200)}. Remove it, or link to the file instead.`;
      throw new BridgeError("unsupported_content", message);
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
