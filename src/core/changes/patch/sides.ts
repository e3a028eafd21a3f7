import { isUtf8 } from "node:buffer";
import type { FileChange } from "../../../generated/events.gen.ts";
import type { Copies } from "../store/copies.ts";
import { LARGEST_FILE } from "../store/version.ts";

const TOO_LARGE = `it is larger than ${LARGEST_FILE / 1024 / 1024} MB`;

export type Sides = { before: Buffer; after: Buffer; isText: boolean } | { reason: string };

/** A change's two contents, where an absent file is empty, or why they cannot be had. */
export async function readSides(copies: Copies, change: FileChange): Promise<Sides> {
  const versions = [change.before, change.after];
  if (versions.some((version) => (version?.size ?? 0) > LARGEST_FILE)) return { reason: TOO_LARGE };
  if (versions.some((version) => version && !version.hash)) {
    return { reason: "no copy of it could be made" };
  }
  const [before, after] = await Promise.all(
    versions.map((version) => (version ? copies.read(version.hash) : Buffer.alloc(0))),
  );
  if (!before || !after) return { reason: "its checkpoint has expired or is damaged" };
  return { before, after, isText: [before, after].every((b) => isUtf8(b) && !b.includes(0)) };
}
