import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isJsonContentType } from "@modelcontextprotocol/server";
import { RPC_CODES } from "../../../generated/errors.gen.ts";
import { excessInNames, excessInText } from "../../../support/rpc/json-limits.ts";

export const MAX_BODY_BYTES = 8 * 1024 * 1024;
const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

export class Refusal extends Error {
  readonly status: number;
  readonly #rpcCode: number;
  readonly #headers: Record<string, string>;

  constructor(status: number, message: string, { rpcCode = -32000, headers = {} } = {}) {
    super(message);
    this.status = status;
    this.#rpcCode = rpcCode;
    this.#headers = headers;
  }

  send(response: ServerResponse): void {
    const error = { code: this.#rpcCode, message: this.message };
    response.writeHead(this.status, { "content-type": "application/json", ...this.#headers });
    response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error }));
  }
}

const digest = (text: string) => createHash("sha256").update(text).digest();

/** A web page can reach loopback under a name of its own, or from another port, so both headers are checked. */
export function admit(
  { headers: { host = "", origin, authorization = "" } }: IncomingMessage,
  token: string,
  hostName: string,
): void {
  const names = [...new Set([...LOOPBACK_NAMES, hostName])].filter(Boolean);
  if (!names.includes(host.toLowerCase().replace(/:\d+$/, ""))) {
    throw new Refusal(403, `The Host must be one of: ${names.join(", ")}.`);
  }
  if (origin !== undefined && origin.replace(/^https:/, "http:") !== `http://${host}`) {
    throw new Refusal(403, "Pages from another origin cannot use this server.");
  }
  const given = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
  if (!timingSafeEqual(digest(given), digest(token))) {
    const message =
      "Send `Authorization: Bearer <token>`. The endpoint file's token_file holds the token.";
    throw new Refusal(401, message, { headers: { "www-authenticate": "Bearer" } });
  }
}

export async function readBody(request: IncomingMessage): Promise<unknown> {
  if (!isJsonContentType(request.headers["content-type"])) {
    throw new Refusal(415, "The Content-Type must be application/json.");
  }
  const text = new TextDecoder().decode(await readBounded(request));
  refuseAny(excessInText(text));
  const body = parseBody(text);
  refuseAny([body].flat().map(excessInNames).find(Boolean));
  return body;
}

function refuseAny(excess: string | undefined): void {
  if (excess) {
    throw new Refusal(400, `The body ${excess}.`, { rpcCode: RPC_CODES.message_too_large });
  }
}

function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The body is not JSON.", { rpcCode: RPC_CODES.parse_error });
  }
}

/** What comes after the limit is read and thrown away, or the client would not see the refusal. */
function readBounded(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = () =>
      reject(
        new Refusal(
          413,
          `The body is over ${MAX_BODY_BYTES / 2 ** 20} MiB. Send less, or name a file.`,
        ),
      );
    if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      if ((size += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
      else if (size - chunk.length <= MAX_BODY_BYTES) refuse();
    });
    request.once("end", () => resolve(Buffer.concat(chunks)));
    request.once("error", () => reject(new Refusal(400, "The body was cut short.")));
  });
}
