import type { Duplex } from "node:stream";
import { setImmediate as nextTick } from "node:timers/promises";
import {
  parseJSONRPCMessage,
  type JSONRPCMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { Wakeup } from "../../support/async.ts";
import type { BridgeError } from "../../support/errors.ts";
import { idOf, type RequestId } from "../../support/rpc/json-limits.ts";
import { NOT_RPC, readJsonLines } from "../../support/rpc/json-lines.ts";
import { lineOf } from "../../support/rpc/frame-line.ts";

/** Above this much unread output no request is taken in, and progress is dropped. */
const BACKLOG_BYTES = 1024 * 1024;

/** MCP's stdio framing on any stream. A client that stops reading is in turn not read. */
export class LineTransport implements Transport {
  onmessage: Transport["onmessage"];
  onclose: Transport["onclose"];
  onerror: Transport["onerror"];
  /** Resolves when the input has ended and every message has been passed on, or the stream has closed. */
  readonly exhausted: Promise<void>;

  readonly #stream: Duplex;
  readonly #inbox: (() => void)[] = [];
  readonly #stirred = new Wakeup();
  readonly #closed = new AbortController();
  readonly #exhaustion = Promise.withResolvers<void>();

  constructor(stream: Duplex) {
    this.#stream = stream;
    this.exhausted = this.#exhaustion.promise;
  }

  async start(): Promise<void> {
    const stream = this.#stream;
    const take = (handle: () => void) => {
      this.#inbox.push(handle);
      stream.pause();
      this.#stirred.notify();
    };
    readJsonLines(stream, {
      onMessage: (message) => take(() => this.#pass(message)),
      onRefusal: (error, id) => take(() => this.#refuse(error, id)),
    });
    stream.on("drain", () => this.#stirred.notify()).on("end", () => this.#stirred.notify());
    stream.on("error", () => stream.destroy()).on("close", () => this.#closed.abort());
    if (stream.destroyed) this.#closed.abort();
    void this.#pump().finally(this.#exhaustion.resolve);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const isProgress = "method" in message && message.method === "notifications/progress";
    if (!(isProgress && this.#isBackedUp)) this.#write(message);
  }

  async close(): Promise<void> {
    this.#closed.abort();
    this.#stream.end();
    this.onclose?.();
  }

  get #isBackedUp(): boolean {
    return this.#stream.writableLength > BACKLOG_BYTES;
  }

  /** One message a tick, so that its answer is counted before the next is taken. */
  async #pump(): Promise<void> {
    const { signal } = this.#closed;
    while (!signal.aborted) {
      if (this.#inbox.length > 0 && !this.#isBackedUp) {
        this.#inbox.shift()!();
        await nextTick();
      } else if (this.#inbox.length === 0 && this.#stream.readableEnded) return;
      else {
        if (this.#inbox.length === 0) this.#stream.resume();
        await this.#stirred.next(signal);
      }
    }
  }

  #pass(value: unknown): void {
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(value);
    } catch {
      return this.#refuse(NOT_RPC, idOf(value));
    }
    this.onmessage?.(message);
  }

  #refuse(error: BridgeError, id: RequestId): void {
    this.#write({ id, error: error.toRpc() });
  }

  /** The launcher knows a notification by its first two keys, and then need not parse it. */
  #write(message: object): void {
    if (this.#stream.writable) {
      this.#stream.write(lineOf({ jsonrpc: "2.0", ...message }));
    }
  }
}
