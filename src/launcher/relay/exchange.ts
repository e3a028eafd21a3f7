import type { BridgeError } from "../../support/errors.ts";
import { idOf } from "../../support/rpc/json-limits.ts";

export type Protocol = "acp" | "mcp";

export interface Message {
  id?: unknown;
  method?: unknown;
  params?: Record<string, unknown>;
  result?: Record<string, unknown>;
  error?: { message?: string };
}

export const frameOf = (message: object): string =>
  `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;

export const isRequest = (message: Message): boolean =>
  message.method !== undefined && idOf(message) !== null;

/** The notification that takes a request back. Both name it in `requestId`. */
const WITHDRAWAL = { acp: "$/cancel_request", mcp: "notifications/cancelled" };

/** The requests that await an answer, in both directions, from one host to the next. */
export class Exchange {
  readonly #withdrawal: string;
  readonly #ofClient = new Map<unknown, Message>();
  /** By the ids that the client sees. */
  readonly #ofHost = new Set<unknown>();
  /**
   * Each host numbers its requests from 0. The client sees them counted on from the last host's, so
   * that a late "allow" for a host that has ended cannot answer a request of the next.
   */
  #offset = 0;
  #nextUnused = 0;

  constructor(protocol: Protocol) {
    this.#withdrawal = WITHDRAWAL[protocol];
  }

  get isClientWaiting(): boolean {
    return this.#ofClient.size > 0;
  }

  /** Gives the message as the host is to see it, or undefined if it answers a host that has ended. */
  fromClient(message: Message): Message | undefined {
    const { id, method, params } = message;
    if (isRequest(message)) this.#ofClient.set(id, message);
    // An MCP request that is cancelled gets no response.
    if (method === WITHDRAWAL.mcp && method === this.#withdrawal) {
      this.#ofClient.delete(params?.requestId);
    }
    if (method !== undefined || typeof id !== "number") return message;
    this.#ofHost.delete(id);
    if (this.#offset === 0) return message;
    return id < this.#offset ? undefined : { ...message, id: id - this.#offset };
  }

  /** Gives a request or a notification of the host as the client is to see it. */
  fromHost(message: Message): Message {
    const { id, method, params } = message;
    if (typeof id === "number") {
      this.#ofHost.add(id + this.#offset);
      this.#nextUnused = Math.max(this.#nextUnused, id + this.#offset + 1);
      return this.#offset > 0 ? { ...message, id: id + this.#offset } : message;
    }
    if (method !== this.#withdrawal || typeof params?.requestId !== "number") return message;
    const requestId = params.requestId + this.#offset;
    this.#ofHost.delete(requestId);
    return { ...message, params: { ...params, requestId } };
  }

  /** Gives the client's request that a response with this id answers. */
  settle(id: unknown): Message | undefined {
    const request = this.#ofClient.get(id);
    this.#ofClient.delete(id);
    return request;
  }

  /** The frames that withdraw the host's requests, and answer the client's with `error`. */
  abandon(error: BridgeError): string {
    const frames = [
      ...[...this.#ofHost].map((requestId) => ({
        method: this.#withdrawal,
        params: { requestId },
      })),
      ...[...this.#ofClient.keys()].map((id) => ({ id, error: error.toRpc() })),
    ];
    this.#ofHost.clear();
    this.#ofClient.clear();
    this.#offset = this.#nextUnused;
    return frames.map(frameOf).join("");
  }
}
