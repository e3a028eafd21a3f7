// What a JSON-RPC message may hold, on any transport. An excess reads on from "The message ...".
import { BridgeError } from "../errors.ts";

const MAX_NESTING = 64;
export const MAX_VALUES = 100_000;
const LONGEST_NAME = 1024;
const LONGEST_FIELD = 1_000_000;
/** The fields that carry a prompt, in either protocol. */
const CONTENT_FIELDS = ["text", "data", "blob", "message"];

export type RequestId = string | number | null;

/** Checked before parsing: 32 MiB of empty objects would take seconds, and most of a gigabyte. */
export function excessInText(json: string): string | undefined {
  let depth = 0;
  let values = 1;
  for (let i = 0; i < json.length; i++) {
    const char = json[i];
    if (char === '"') i = endOfString(json, i);
    else if (char === "}" || char === "]") depth--;
    else if (char === "{" || char === "[" || char === ",") {
      if (char !== "," && ++depth > MAX_NESTING) return `is nested over ${MAX_NESTING} deep`;
      if (++values > MAX_VALUES) return `holds over ${MAX_VALUES.toLocaleString("en")} values`;
    }
  }
  return undefined;
}

function endOfString(json: string, start: number): number {
  for (let end = start; (end = json.indexOf('"', end + 1)) !== -1;) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}

const isLong = (name: unknown) => typeof name === "string" && name.length > LONGEST_NAME;

/** The SDKs quote both in full. */
export function excessInNames(message: unknown): string | undefined {
  const { id, method } = Object(message) as Record<string, unknown>;
  if (!isLong(id) && !isLong(method)) return undefined;
  return `has an id or a method of over ${LONGEST_NAME} characters`;
}

/** Handlers split, compare and quote the other fields, at many times their size. */
export function checkFieldLengths(value: unknown, path: string[] = []): void {
  if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) checkFieldLengths(inner, [...path, key]);
  } else if (typeof value === "string" && value.length > LONGEST_FIELD) {
    if (CONTENT_FIELDS.includes(path.at(-1)!)) return;
    const message = `${path.join(".")} has over ${LONGEST_FIELD.toLocaleString("en")} characters. Send a shorter value.`;
    throw new BridgeError("invalid_params", message);
  }
}

/** The id to refuse a message under, so that its sender is not left waiting. */
export function idOf(message: unknown): RequestId {
  const { id } = Object(message) as { id?: unknown };
  return (typeof id === "string" && !isLong(id)) || Number.isFinite(id) ? (id as RequestId) : null;
}
