import { readFile, realpath, stat } from "node:fs/promises";
import { basename, extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";
import type { PromptPart } from "../prompt/parts.ts";

const IMAGE_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
};
/** Of one message's images. The model can open the rest with its tools. */
const MOST_IMAGE_BYTES = 20 * 2 ** 20;

/** The model gets the path of each file, and sees images at once. */
export async function attach(paths: string[], cwd: string): Promise<PromptPart[]> {
  const parts: PromptPart[] = [];
  let room = MOST_IMAGE_BYTES;
  for (const given of paths) {
    const path = resolve(cwd, given);
    const facts = await stat(path).catch(() => undefined);
    if (!facts?.isFile() && !facts?.isDirectory()) {
      const message = `files names "${clip(given, 200)}", which is not a file. Give a path that is absolute or starts at the workspace.`;
      throw new BridgeError("invalid_params", message);
    }
    const uri = pathToFileURL(path).href;
    parts.push({ type: "link", uri, name: basename(path) });
    // By its real name, so that a link cannot bring in a file that the sandbox hides.
    const mediaType = IMAGE_TYPES[extname(await realpath(path)).toLowerCase()];
    if (mediaType && facts.isFile() && facts.size <= room) {
      room -= facts.size;
      parts.push({ type: "file", uri, mediaType, data: await readFile(path, "base64") });
    }
  }
  return parts;
}
