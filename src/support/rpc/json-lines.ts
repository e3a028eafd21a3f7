import type { Readable } from "node:stream";
import { BridgeError } from "../errors.ts";
import { excessInNames, excessInText, idOf, type RequestId } from "./json-limits.ts";
import { EDGE_BYTES, LineSplitter, type Line } from "./lines.ts";

export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;

export interface LineHandlers {
  onMessage(message: unknown, line: string): void;
  /** `id` is the request's if it could be found, so that its sender is not left waiting. */
  onRefusal(error: BridgeError, id: RequestId, line: string): void;
}

/** Reads newline-delimited JSON. The SDKs' readers close the connection on a line that is too long. */
export function readJsonLines(input: Readable, handlers: LineHandlers): void {
  const lines = new LineSplitter(MAX_MESSAGE_BYTES);
  input.on("data", (chunk: Buffer) => {
    for (const line of lines.push(chunk)) parse(line, handlers);
  });
  input.on("end", () => parse(lines.takeRest(), handlers));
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

function parse({ bytes, isOversized }: Line, { onMessage, onRefusal }: LineHandlers): void {
  const line = bytes.toString().trim();
  const excess = isOversized ? `is over ${MAX_MESSAGE_BYTES / 2 ** 20} MiB` : excessInText(line);
  if (excess) return onRefusal(tooLarge(excess), idAtEdge(line), line);
  if (!line) return;
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch {
    return onRefusal(NOT_JSON, null, line);
  }
  const longName = excessInNames(message);
  if (longName) onRefusal(tooLarge(longName), idOf(message), line);
  else onMessage(message, line);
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
