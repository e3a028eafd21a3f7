// dsh's log is JSON lines: a header, then one row for each event. It is usually compressed, as a run
// of Zstandard frames of which the first holds the header alone.
import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { CallIds, callsIn } from "./call-ids.ts";
import type { ModelMessage } from "./types.ts";

interface Row {
  type: string;
  seq: number;
  surfaceOp?: { startSeq: number } | string;
  data: Record<string, unknown>;
}

export interface MendedLog {
  bytes: Buffer;
  /** Whether anything but zeros followed the last whole row. */
  hasLoss: boolean;
}

/** The log as far as it is whole, with no id used twice. Undefined if it has neither fault. */
export function mendLog(original: Buffer, isCompressed: boolean): MendedLog | undefined {
  const { text, rest } = isCompressed ? decompress(original) : { text: String(original), rest: "" };
  const [header, ...lines] = text.split("\n");
  const rows = wholeRows(lines.slice(0, -1));
  const lost = lines.slice(rows.length).join("") + rest;
  const hasRepeats = renameRepeatedCalls(rows);
  if (!lost && !hasRepeats) return undefined;
  const parts = [`${header}\n`, rows.map((row) => `${JSON.stringify(row)}\n`).join("")];
  const pack = isCompressed ? compress : (part: string) => Buffer.from(part);
  return {
    bytes: Buffer.concat(parts.filter(Boolean).map(pack)),
    hasLoss: lost.replaceAll("\0", "") !== "",
  };
}

const compress = (text: string) =>
  zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } });

/** `rest` is what follows the last frame that could be read. */
function decompress(bytes: Buffer): { text: string; rest: string } {
  const frames: Buffer[] = [];
  let offset = 0;
  try {
    while (offset < bytes.length) {
      // One call reads one frame, and `info` says how long that was.
      const { buffer, engine } = zstdDecompressSync(bytes.subarray(offset), {
        info: true,
      }) as unknown as {
        buffer: Buffer;
        engine: { bytesWritten: number };
      };
      if (buffer.length === 0) break;
      frames.push(buffer);
      offset += engine.bytesWritten;
    }
  } catch {
    // The damage starts here.
  }
  return { text: String(Buffer.concat(frames)), rest: bytes.toString("latin1", offset) };
}

function wholeRows(lines: string[]): Row[] {
  const rows: Row[] = [];
  try {
    for (const line of lines) {
      const row = JSON.parse(line) as Row;
      if (row.seq !== rows.length) break;
      rows.push(row);
    }
  } catch {
    // The damage starts here.
  }
  return rows;
}

/** dsh logs a step's calls, and their results, in the order in which the model made them. */
function renameRepeatedCalls(rows: Row[]): boolean {
  const ids = new CallIds();
  /** For each id as it was logged, the new ids of the step's calls that have not started, and not ended. */
  const steps = new Map<unknown, { unstarted: string[]; unended: string[] }>();
  const latest = new Map<unknown, string>();
  const idOfResult = new Map<number, string>();
  let hasRepeats = false;

  for (const { type, seq, surfaceOp, data } of rows) {
    if (type === "assistant/message") {
      steps.clear();
      for (const call of callsIn(data.message as ModelMessage)) {
        const step = steps.get(call.id) ?? { unstarted: [], unended: [] };
        steps.set(call.id, step);
        const id = ids.take(call.id!);
        step.unstarted.push(id);
        step.unended.push(id);
        hasRepeats ||= id !== call.id;
        call.id = id;
      }
    } else if (type === "tool/call") {
      const id = steps.get(data.callId)?.unstarted.shift();
      if (id) latest.set(data.callId, id);
      data.callId = id ?? data.callId;
    } else if (type === "tool/result") {
      const message = data.message as {
        id: string;
        toolCallId: string;
        source: { callId: string };
      };
      const old = message.toolCallId;
      const id =
        typeof surfaceOp === "object"
          ? idOfResult.get(surfaceOp.startSeq)
          : steps.get(old)?.unended.shift();
      if (!id) continue;
      idOfResult.set(seq, id);
      message.toolCallId = message.source.callId = id;
      // The result that dsh makes up for an interrupted call is named after the call.
      message.id = message.id.replace(`-tool-result-${old}-`, () => `-tool-result-${id}-`);
    } else if (type.startsWith("tool/ptc-dispatch")) {
      // The ids of the calls inside `run_code` start with its own.
      const old = String(data.rootCallId);
      for (const key of ["rootCallId", "parentCallId", "subCallId"]) {
        data[key] = String(data[key]).replace(old, () => latest.get(old) ?? old);
      }
    }
  }
  return hasRepeats;
}
