import type { Readable } from "node:stream";
import { BridgeError } from "./errors.ts";
import { excessInNames, excessInText, idOf, type RequestId } from "./json-limits.ts";

export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;

/** How much of each end of an oversized line is searched for its id. */
const EDGE_BYTES = 256;
const NEWLINE = 0x0a;

export interface LineHandlers {
  onMessage(message: unknown): void;
  /** `id` is the request's if it could be found, so that its sender is not left waiting. */
  onRefusal(error: BridgeError, id: RequestId): void;
}

/** Reads newline-delimited JSON. The SDKs' readers close the connection on a line that is too long. */
export function readJsonLines(input: Readable, handlers: LineHandlers): void {
  let parts: Buffer[] = [];
  let size = 0;

  function add(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= MAX_MESSAGE_BYTES) return;
    const kept = Buffer.concat(parts);
    parts = [Buffer.concat([kept.subarray(0, EDGE_BYTES), kept.subarray(-EDGE_BYTES)])];
  }

  function finishLine(): void {
    const line = Buffer.concat(parts).toString().trim();
    const isOversized = size > MAX_MESSAGE_BYTES;
    parts = [];
    size = 0;
    if (isOversized) {
      handlers.onRefusal(tooLarge(`is over ${MAX_MESSAGE_BYTES / 2 ** 20} MiB`), idAtEdge(line));
    } else if (line) parse(line, handlers);
  }

  input.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      add(chunk.subarray(start, end));
      finishLine();
    }
    add(chunk.subarray(start));
  });
  input.on("end", finishLine);
  input.resume();
}

const tooLarge = (how: string) =>
  new BridgeError("message_too_large", `The message ${how}. Send less at once, or link to a file.`);

/** Made once, since a text file that is sent by mistake needs one for each of its lines. */
const NOT_JSON = new BridgeError(
  "parse_error",
  "The line is not JSON. Send one JSON-RPC message per line.",
);
export const NOT_RPC = new BridgeError(
  "invalid_request",
  "Send one JSON-RPC 2.0 message per line.",
);

function parse(line: string, { onMessage, onRefusal }: LineHandlers): void {
  const excess = excessInText(line);
  if (excess) return onRefusal(tooLarge(excess), idAtEdge(line));
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch {
    return onRefusal(NOT_JSON, null);
  }
  const longName = excessInNames(message);
  if (longName) onRefusal(tooLarge(longName), idOf(message));
  else onMessage(message);
}

const ID = String.raw`"id"\s*:\s*(-?\d+|"[\w .:-]*")`;
const LEADING_ID = new RegExp(`^\\{[^{[]*?${ID}`);
const TRAILING_ID = new RegExp(`${ID}[^}\\]]*\\}$`);

function idAtEdge(line: string): RequestId {
  const match =
    LEADING_ID.exec(line.slice(0, EDGE_BYTES)) ?? TRAILING_ID.exec(line.slice(-EDGE_BYTES));
  const id = match?.[1];
  if (id === undefined) return null;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
