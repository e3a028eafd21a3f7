import type { BridgeError } from "../support/errors.ts";
import { excessInText, idOf } from "../support/json-limits.ts";

const NEWLINE = 0x0a;
/** A longer line from the client is passed on unread, for the host to refuse. */
const MAX_TRACKED_BYTES = 64 * 1024 * 1024;
/** Nearly all of a host's output starts like this, and needs no parsing. */
const NOTIFICATION = Buffer.from('{"jsonrpc":"2.0","method"');

/** Follows both directions of a JSON-RPC stream, to know which requests still await an answer. */
export class PendingRequests {
  readonly #ids = new Set<unknown>();
  readonly #clientLines = new Lines(MAX_TRACKED_BYTES);
  readonly #hostLines = new Lines(Infinity);

  get size(): number {
    return this.#ids.size;
  }

  fromClient(chunk: Buffer): void {
    for (const line of this.#clientLines.push(chunk)) {
      const text = line.toString();
      // The host refuses it at once, and parsing it here would cost just as much as there.
      if (excessInText(text)) continue;
      const message = parse(text);
      if (idOf(message) !== null && message.method !== undefined) this.#ids.add(message.id);
    }
  }

  /** Returns only whole lines, so that a host that dies cannot leave half a frame on stdout. */
  fromHost(chunk: Buffer): Buffer {
    const lines = this.#hostLines.push(chunk);
    for (const line of lines) {
      if (line.subarray(0, NOTIFICATION.length).equals(NOTIFICATION)) continue;
      const { id, method } = parse(line.toString());
      if (method === undefined) this.#ids.delete(id);
    }
    return Buffer.concat(lines);
  }

  /** The frames that answer every pending request with `error`. */
  rejectAll(error: BridgeError): string {
    const frames = [...this.#ids].map(
      (id) => `${JSON.stringify({ jsonrpc: "2.0", id, error: error.toRpc() })}\n`,
    );
    this.#ids.clear();
    return frames.join("");
  }
}

class Lines {
  readonly #maxBytes: number;
  #parts: Buffer[] = [];
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** The lines that `chunk` completes, each with its newline. One over the limit comes out empty. */
  push(chunk: Buffer): Buffer[] {
    const lines: Buffer[] = [];
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline === -1 ? chunk.length : newline + 1;
      this.#bytes += end - start;
      if (this.#bytes > this.#maxBytes) this.#parts = [];
      else this.#parts.push(chunk.subarray(start, end));
      if (newline !== -1) {
        lines.push(Buffer.concat(this.#parts.splice(0)));
        this.#bytes = 0;
      }
      start = end;
    }
    return lines;
  }
}

function parse(line: string): { id?: unknown; method?: unknown } {
  try {
    return JSON.parse(line.trim()) ?? {};
  } catch {
    return {};
  }
}
