import { once } from "node:events";
import type { Writable } from "node:stream";
import type { SessionUpdate } from "../../generated/acp/types.gen.ts";
import { log } from "../../support/log.ts";
import { tail } from "../../support/text.ts";
import { lineOf } from "../../support/rpc/frame-line.ts";

/** A lone chunk leaves at once. Chunks that follow it faster than this leave together. */
const CHUNK_INTERVAL_MS = 8;
const LARGEST_MERGED_CHUNK = 1024 * 1024;

/** A replay pauses while more than this waits to be sent. */
const REPLAY_BACKLOG = 1024 * 1024;
/** A client that falls this far behind is disconnected. */
export const LARGEST_BACKLOG = 64 * 1024 * 1024;
const STALL_MS = 60_000;

/** Streamed text or terminal output that later pieces can still join. */
interface Chunk {
  sessionId: string;
  /** Pieces with the same key continue each other. */
  key: string;
  text: string;
  /** Old terminal output can be dropped for a slow client. The answer never is. */
  isLossy: boolean;
  toUpdate(text: string): SessionUpdate;
}

/** All that goes to one client, in order: updates, requests and responses. */
export class Outbox {
  readonly #stream: Writable;
  /** The last thing queued for each session, if it is a chunk. */
  readonly #openChunks = new Map<string, Chunk>();
  readonly #queue: (string | Chunk)[] = [];
  #queuedSize = 0;
  #flushedAt = -Infinity;
  #immediate: NodeJS.Immediate | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(stream: Writable) {
    this.#stream = stream;
    stream.on("drain", () => this.#schedule(true));
  }

  send(message: unknown): void {
    this.#openChunks.clear();
    this.#enqueue(lineOf(message));
  }

  sendUpdate(sessionId: string, update: SessionUpdate): void {
    const chunk = chunkOf(sessionId, update);
    const open = this.#openChunks.get(sessionId);
    if (
      chunk &&
      open?.key === chunk.key &&
      (open.isLossy || open.text.length < LARGEST_MERGED_CHUNK)
    ) {
      const before = open.text.length;
      open.text = tail(open.text + chunk.text, open.isLossy ? LARGEST_MERGED_CHUNK : Infinity);
      this.#grow(open.text.length - before);
      return;
    }
    if (chunk) this.#openChunks.set(sessionId, chunk);
    else this.#openChunks.delete(sessionId);
    this.#enqueue(chunk ?? updateLine(sessionId, update));
  }

  /** Resolves once the client has caught up, so that a replay can pause. Undefined if it is not behind. */
  whenCaughtUp(): Promise<void> | undefined {
    if (this.#backlog < REPLAY_BACKLOG || !this.#stream.writable) return undefined;
    this.#flush();
    if (!this.#stream.writableNeedDrain) return undefined;
    const settled = new AbortController();
    const signal = AbortSignal.any([settled.signal, AbortSignal.timeout(STALL_MS)]);
    return Promise.race(
      ["drain", "close"].map((event) => once(this.#stream, event, { signal })),
    ).then(
      () => settled.abort(),
      () => this.#drop(),
    );
  }

  end(): void {
    this.#write();
    this.#stream.end();
  }

  get #backlog(): number {
    return this.#queuedSize + this.#stream.writableLength;
  }

  #enqueue(item: string | Chunk): void {
    if (!this.#stream.writable) return;
    this.#queue.push(item);
    this.#grow(typeof item === "string" ? item.length : item.text.length);
    this.#schedule(typeof item === "string");
  }

  #grow(size: number): void {
    this.#queuedSize += size;
    if (this.#backlog > LARGEST_BACKLOG) this.#drop();
  }

  #schedule(isUrgent: boolean): void {
    const wait = this.#flushedAt + CHUNK_INTERVAL_MS - performance.now();
    if (isUrgent || wait <= 0) this.#immediate ??= setImmediate(() => this.#flush());
    else this.#timer ??= setTimeout(() => this.#flush(), wait);
  }

  #flush(): void {
    clearImmediate(this.#immediate);
    clearTimeout(this.#timer);
    this.#immediate = this.#timer = undefined;
    if (!this.#stream.writableNeedDrain) this.#write();
  }

  #write(): void {
    const lines = this.#take().map((item) =>
      typeof item === "string" ? item : updateLine(item.sessionId, item.toUpdate(item.text)),
    );
    if (lines.length === 0 || !this.#stream.writable) return;
    this.#flushedAt = performance.now();
    this.#stream.write(lines.join(""));
  }

  #take(): (string | Chunk)[] {
    this.#openChunks.clear();
    this.#queuedSize = 0;
    return this.#queue.splice(0);
  }

  #drop(): void {
    if (!this.#stream.destroyed) log("dropping a client that has stopped reading");
    this.#take();
    this.#stream.destroy();
  }
}

const updateLine = (sessionId: string, update: SessionUpdate): string =>
  lineOf({ jsonrpc: "2.0", method: "session/update", params: { sessionId, update } });

function chunkOf(sessionId: string, update: SessionUpdate): Chunk | undefined {
  const { sessionUpdate } = update;
  if (
    (sessionUpdate === "agent_message_chunk" || sessionUpdate === "agent_thought_chunk") &&
    update.content.type === "text"
  ) {
    const toUpdate = (text: string): SessionUpdate => ({
      ...update,
      content: { type: "text", text },
    });
    const key = `${sessionUpdate} ${update.messageId}`;
    return { sessionId, key, text: update.content.text, isLossy: false, toUpdate };
  }
  const output =
    sessionUpdate === "tool_call_update" && !update.status && update._meta?.terminal_output;
  if (!output) return undefined;
  const toUpdate = (data: string): SessionUpdate => ({
    ...update,
    _meta: { terminal_output: { ...output, data } },
  });
  return {
    sessionId,
    key: `terminal ${output.terminal_id}`,
    text: output.data,
    isLossy: true,
    toUpdate,
  };
}
