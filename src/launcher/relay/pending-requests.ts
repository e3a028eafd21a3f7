import type { BridgeError } from "../../support/errors.ts";
import { excessInText, idOf } from "../../support/json-limits.ts";
import { MAX_MESSAGE_BYTES } from "../../support/json-lines.ts";
import { LineSplitter } from "../../support/lines.ts";

/** Nearly all of a host's output starts like this, and needs no parsing. */
const NOTIFICATION = Buffer.from('{"jsonrpc":"2.0","method"');

/** Follows both directions of a JSON-RPC stream, to know which requests still await an answer. */
export class PendingRequests {
  readonly #ids = new Set<unknown>();
  readonly #clientLines = new LineSplitter(MAX_MESSAGE_BYTES);
  readonly #hostLines = new LineSplitter();

  get size(): number {
    return this.#ids.size;
  }

  fromClient(chunk: Buffer): void {
    for (const { bytes, isOversized } of this.#clientLines.push(chunk)) {
      const text = bytes.toString();
      // The host refuses it at once, and parsing it here would cost just as much as there.
      if (isOversized || excessInText(text)) continue;
      const message = parse(text);
      if (idOf(message) !== null && message.method !== undefined) this.#ids.add(message.id);
    }
  }

  /** Returns only whole lines, so that a host that dies cannot leave half a frame on stdout. */
  fromHost(chunk: Buffer): Buffer {
    const lines = this.#hostLines.push(chunk).map(({ bytes }) => bytes);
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

function parse(line: string): { id?: unknown; method?: unknown } {
  try {
    return JSON.parse(line.trim()) ?? {};
  } catch {
    return {};
  }
}
