const NEWLINE = 0x0a;
/** How much of each end of an oversized line is kept. */
export const EDGE_BYTES = 256;

export interface Line {
  /** With its newline. Of an oversized line, only the two ends. */
  bytes: Buffer;
  isOversized: boolean;
}

/** Cuts a byte stream into lines. Unlike `readline`, it holds no more of a line than its limit. */
export class LineSplitter {
  readonly #maxBytes: number;
  #parts: Buffer[] = [];
  #size = 0;

  constructor(maxBytes = Infinity) {
    this.#maxBytes = maxBytes;
  }

  /** The lines that `chunk` completes. */
  push(chunk: Buffer): Line[] {
    const lines: Line[] = [];
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      this.#add(chunk.subarray(start, end + 1), end - start);
      lines.push(this.takeRest());
    }
    if (start < chunk.length) this.#add(chunk.subarray(start), chunk.length - start);
    return lines;
  }

  /** What has come since the last newline. */
  takeRest(): Line {
    const isOversized = this.#size > this.#maxBytes;
    this.#size = 0;
    return { bytes: Buffer.concat(this.#parts.splice(0)), isOversized };
  }

  #add(part: Buffer, countedBytes: number): void {
    this.#parts.push(part);
    this.#size += countedBytes;
    if (this.#size <= this.#maxBytes) return;
    const kept = Buffer.concat(this.#parts);
    this.#parts = [Buffer.concat([kept.subarray(0, EDGE_BYTES), kept.subarray(-EDGE_BYTES)])];
  }
}
