import { createHash } from "node:crypto";
import type { Identity } from "./handshake.ts";

/** What a host keeps of an identity, whose values may be keys or whole files. */
export const digestOf = (identity: Identity): Identity =>
  Object.fromEntries(
    Object.entries(identity).map(([part, value]) => [
      part,
      createHash("sha256").update(value).digest("base64url").slice(0, 22),
    ]),
  );

export const differences = (a: Identity, b: Identity): string[] =>
  Object.keys({ ...a, ...b }).filter((part) => a[part] !== b[part]);
