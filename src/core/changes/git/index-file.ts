// https://git-scm.com/docs/gitformat-index
import type { Stats } from "node:fs";
import { repeatInSlices } from "../../../support/slices.ts";

const HEADER_BYTES = 12;
/** Where each field starts in an entry. A time is seconds and then nanoseconds. */
const AT = { ctime: 0, mtime: 8, size: 36, id: 40 };
const HAS_MORE_FLAGS = 0x4000;
const MERGE_STAGE = 0x3000;

/** A repository's list of tracked files. Paths are from its root, with `/`. */
export class IndexFile {
  readonly #offsets = new Map<string, number>();
  readonly #folders = new Set<string>();
  readonly #bytes: Buffer;
  readonly #writtenAt: number;
  readonly #idBytes: number;

  private constructor(bytes: Buffer, writtenAt: number, idBytes: number) {
    this.#bytes = bytes;
    this.#writtenAt = writtenAt;
    this.#idBytes = idBytes;
  }

  /** A damaged index lists fewer files, which only means that more are copied. */
  static async parse(bytes: Buffer, writtenAt: number, idBytes: number): Promise<IndexFile> {
    const index = new IndexFile(bytes, writtenAt, idBytes);
    if (bytes.toString("latin1", 0, 4) === "DIRC") await index.#readEntries().catch(() => {});
    return index;
  }

  /** Whether it is a tracked file, or a folder that holds one. */
  tracks(path: string): boolean {
    return this.#offsets.has(path) || this.#folders.has(path);
  }

  idOf(path: string): string | undefined {
    const entry = this.#offsets.get(path);
    if (entry === undefined) return undefined;
    return this.#bytes.toString("hex", entry + AT.id, entry + AT.id + this.#idBytes);
  }

  /** Whether the file is untouched since git read it. In the index's own clock tick, nobody can tell. */
  isCurrent(path: string, { size, mtimeMs, ctimeMs }: Stats): boolean {
    const entry = this.#offsets.get(path);
    if (entry === undefined || ctimeMs >= this.#writtenAt) return false;
    const number = (at: number) => this.#bytes.readUInt32BE(entry + at);
    const isAt = (at: number, ms: number) =>
      Math.abs(number(at) * 1e3 + number(at + 4) / 1e6 - ms) < 0.001;
    return number(AT.size) === size && isAt(AT.mtime, mtimeMs) && isAt(AT.ctime, ctimeMs);
  }

  async #readEntries(): Promise<void> {
    const bytes = this.#bytes;
    const sharesPrefixes = bytes.readUInt32BE(4) === 4;
    let entry = HEADER_BYTES;
    let previous: Buffer = Buffer.alloc(0);
    await repeatInSlices(bytes.readUInt32BE(8), () => {
      const flags = bytes.readUInt16BE(entry + AT.id + this.#idBytes);
      let start = entry + AT.id + this.#idBytes + (flags & HAS_MORE_FLAGS ? 4 : 2);
      let dropped = 0;
      if (sharesPrefixes) [dropped, start] = readOffset(bytes, start);
      const end = bytes.indexOf(0, start);
      if (end === -1) throw new RangeError("The index is cut short.");
      if (sharesPrefixes) {
        const kept = previous.subarray(0, previous.length - dropped);
        previous = Buffer.concat([kept, bytes.subarray(start, end)]);
      }
      const path = sharesPrefixes ? previous.toString() : bytes.toString("utf8", start, end);
      if (!(flags & MERGE_STAGE)) this.#offsets.set(path, entry);
      this.#addFoldersOf(path);
      entry = sharesPrefixes ? end + 1 : entry + ((end - entry + 8) & ~7);
    });
  }

  #addFoldersOf(path: string): void {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
      const folder = path.slice(0, end);
      if (this.#folders.has(folder)) return;
      this.#folders.add(folder);
    }
  }
}

/** A number in git's "offset encoding", and where the next field starts. */
export function readOffset(bytes: Buffer, at: number): [value: number, next: number] {
  let byte = bytes.readUInt8(at++);
  let value = byte & 0x7f;
  while (byte & 0x80) {
    byte = bytes.readUInt8(at++);
    value = (value + 1) * 128 + (byte & 0x7f);
  }
  return [value, at];
}
