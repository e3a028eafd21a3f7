// dsh checks and freezes every event of a log that it reads, in one stretch that holds up all other
// sessions. Showing or listing a session needs none of that, so these read the tested format directly:
// JSON lines, in a run of Zstandard frames of which the first holds the header alone.
// Whatever is at all unusual gives undefined, and is left to dsh.
import { closeSync, openSync, readSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { StringDecoder } from "node:string_decoder";
import { createZstdDecompress, zstdDecompressSync } from "node:zlib";
import {
  decodeSeqRanges,
  interruptedTurnClosers,
  KNOWN_SESSION_EVENT_TYPES,
} from "@deepseek-ai/dsh-session";
import type { EventData } from "../../generated/events.gen.ts";
import { pace } from "../../support/slices.ts";
import type { RawEvent, SessionHeader } from "../api/context.ts";
import type { ContextUse } from "../api/events.ts";

const FILE_NAME = "session.v4.jsonl.zstd";
const HEADER_BYTES = 4096;
const PIECE_BYTES = 256 * 1024;

/** Node's public calls stop after one frame, and cost more to set up than a frame takes. dsh goes this way too. */
interface ZstdInternals {
  _handle: {
    writeSync(flush: number, ...ranges: [Buffer, number, number, Buffer, number, number]): void;
  };
  /** The room left in the output, and the input left. */
  _writeState: [number, number];
}

export interface Log {
  events: RawEvent[];
  inheritedEventCount: number;
  contextUse: ContextUse | undefined;
}

export function readHeader(file: string): SessionHeader | undefined {
  if (!file.endsWith(FILE_NAME)) return undefined;
  try {
    const start = Buffer.allocUnsafe(HEADER_BYTES);
    const descriptor = openSync(file, "r");
    try {
      const frame = start.subarray(0, readSync(descriptor, start));
      const header = JSON.parse(String(zstdDecompressSync(frame))) as SessionHeader;
      return typeof header.createdAt === "number" ? header : undefined;
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return undefined;
  }
}

/** Gives the whole text, header first, in pieces of whole lines. Throws if it is damaged. */
async function* piecesOf(file: string): AsyncGenerator<string> {
  if (!file.endsWith(FILE_NAME)) throw new Error("This is another format.");
  const input = await readFile(file);
  const stream = createZstdDecompress().on("error", () => {});
  const { _handle: handle, _writeState: state } = stream as unknown as ZstdInternals;
  const output = Buffer.allocUnsafe(Math.min(PIECE_BYTES, input.length * 8));
  const decoder = new StringDecoder();
  let [unread, unfinishedLine, isFull] = [input.length, "", true];
  try {
    while (isFull) {
      let room = output.length;
      do {
        handle.writeSync(
          0,
          input,
          input.length - unread,
          unread,
          output,
          output.length - room,
          room,
        );
        if (stream.errored) throw stream.errored;
        [room, unread] = state;
      } while (room > 0 && unread > 0);
      isFull = room === 0;
      const text = decoder.write(output.subarray(0, output.length - room));
      const end = text.lastIndexOf("\n") + 1;
      if (end > 0) yield unfinishedLine + text.slice(0, end);
      unfinishedLine = end > 0 ? text.slice(end) : unfinishedLine + text;
      await pace();
    }
  } finally {
    stream.close();
  }
  if (unfinishedLine) throw new Error("The last line is cut short.");
}

/** Only the title is parsed. */
export async function readSummary(file: string) {
  const summary: { title?: string; hasTurns: boolean } = { hasTurns: false };
  try {
    for await (const piece of piecesOf(file)) {
      summary.hasTurns ||= lastRow(piece, "turn/start") !== undefined;
      const titled = lastRow(piece, "session/title");
      if (titled) summary.title = (JSON.parse(titled) as { data: { title: string } }).data.title;
    }
    return summary;
  } catch {
    return undefined;
  }
}

function lastRow(piece: string, type: string): string | undefined {
  const start = `{"type":"${type}",`;
  const at = piece.lastIndexOf(`\n${start}`) + 1;
  return piece.startsWith(start, at) ? piece.slice(at, piece.indexOf("\n", at)) : undefined;
}

export async function readLog(file: string): Promise<Log | undefined> {
  const reader = new LogReader();
  let headers = 1;
  try {
    for await (const piece of piecesOf(file)) {
      for (const line of piece.split("\n").slice(headers, -1)) reader.add(JSON.parse(line) as Row);
      headers = 0;
    }
    return reader.finish();
  } catch {
    return undefined;
  }
}

type Row = RawEvent & { sourceEventSeqs?: unknown };

/** Throws at anything that dsh should judge. */
class LogReader {
  readonly #events: Row[] = [];
  readonly #callIds = new Set<string>();
  #inheritedEventCount = 0;
  #lastTurnStart = 0;
  #window: number | undefined;
  /** The last request and its answer. Undefined once a compaction has made that out of date. */
  #used: number | undefined;

  add(row: Row): void {
    const { type, seq } = row;
    if (seq !== this.#events.length || !KNOWN_SESSION_EVENT_TYPES.has(type)) {
      throw new Error("This row is not expected.");
    }
    if (row.sourceEventSeqs) row.sourceEventSeqs = decodeSeqRanges(row.sourceEventSeqs);
    this.#events.push(row);
    const data = row.data as { inherited?: boolean; contextWindow?: number };
    if (type === "turn/start") this.#lastTurnStart = seq;
    else if (type === "session/end-seed" && data.inherited) this.#inheritedEventCount = seq;
    else if (type === "request/context") this.#window = data.contextWindow;
    else if (type === "assistant/message") this.#addAnswer(row.data as EventData[typeof type]);
    if (typeof row.surfaceOp === "object") this.#used = undefined;
  }

  finish(): Log | undefined {
    const [size, used] = [this.#window, this.#used];
    if (size === undefined || used === undefined) return undefined;
    return {
      events: this.#events.concat(interruptedTurnClosers(this.#events.slice(this.#lastTurnStart))),
      inheritedEventCount: this.#inheritedEventCount,
      contextUse: { used, size },
    };
  }

  #addAnswer({ message, usage }: EventData["assistant/message"]): void {
    const ids = message.content.flatMap((block) =>
      block.type === "tool-call" ? [Reflect.get(block, "id") as string] : [],
    );
    // Such a log may need repair.
    if (ids.some((id) => this.#callIds.size === this.#callIds.add(id).size)) {
      throw new Error("A call's id is used twice.");
    }
    if (!usage) return;
    const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
    this.#used = inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens;
  }
}
