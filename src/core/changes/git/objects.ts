// Running git could run what the repository configures, and git may not be installed. So this
// reads its objects directly: https://git-scm.com/docs/gitformat-pack
import { closeSync, constants, openSync, readdirSync, readSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { inflate, inflateSync } from "node:zlib";
import { pace } from "../../../support/slices.ts";
import { readRegularFile } from "../../../support/regular-file.ts";
import { hashOf, LARGEST_FILE } from "../store/version.ts";
import { readOffset } from "./index-file.ts";

const ID_BYTES = 20;
const OFFSET_DELTA = 6;
const ID_DELTA = 7;
const LONGEST_CHAIN = 4095;
/** The base of a delta may be larger than the file that it gives. */
const LARGEST_OBJECT = 4 * LARGEST_FILE;

type ReadAt = (position: number, length: number) => Buffer;

/** Undefined if the repository no longer has that content, or it is damaged. */
export async function readBlob(objects: string, id: string): Promise<Buffer | undefined> {
  const alternates = readRegularFile(join(objects, "info", "alternates"), 65_536)?.toString();
  const borrowed = alternates?.split("\n").filter(Boolean) ?? [];
  for (const folder of [objects, ...borrowed.map((path) => resolve(objects, path))]) {
    const bytes = await readFrom(folder, id).catch(() => undefined);
    if (bytes && hashOf(bytes) === id) return bytes;
  }
  return undefined;
}

async function readFrom(objects: string, id: string): Promise<Buffer | undefined> {
  const loose = readRegularFile(join(objects, id.slice(0, 2), id.slice(2)), LARGEST_OBJECT);
  if (loose) {
    const whole = await unpack(loose, loose.length);
    return whole.subarray(whole.indexOf(0) + 1);
  }
  for (const name of readdirSync(join(objects, "pack")).filter((file) => file.endsWith(".idx"))) {
    const stem = join(objects, "pack", name.slice(0, -".idx".length));
    const bytes = await withFile(`${stem}.idx`, async (index) => {
      const offset = findInIndex(index, Buffer.from(id, "hex"));
      return offset
        ? withFile(`${stem}.pack`, (pack) => readPacked(pack, index, offset))
        : undefined;
    });
    if (bytes) return bytes;
  }
  return undefined;
}

async function withFile<T>(path: string, use: (read: ReadAt) => Promise<T>): Promise<T> {
  const file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    return await use((position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(file, bytes, 0, length, position));
    });
  } finally {
    closeSync(file);
  }
}

/** The object's offset in the pack, or 0. */
function findInIndex(read: ReadAt, id: Buffer): number {
  const countUpTo = (firstByte: number) => read(8 + firstByte * 4, 4).readUInt32BE();
  const [ids, total] = [8 + 256 * 4, countUpTo(255)];
  const offsets = ids + total * (ID_BYTES + 4);
  let [low, high] = [id[0] ? countUpTo(id[0] - 1) : 0, countUpTo(id[0]!)];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const order = id.compare(read(ids + middle * ID_BYTES, ID_BYTES));
    if (order > 0) low = middle + 1;
    else if (order < 0) high = middle;
    else {
      const offset = read(offsets + middle * 4, 4).readUInt32BE();
      if (offset < 2 ** 31) return offset;
      return Number(read(offsets + total * 4 + (offset - 2 ** 31) * 8, 8).readBigUInt64BE());
    }
  }
  return 0;
}

async function readPacked(pack: ReadAt, index: ReadAt, offset: number): Promise<Buffer> {
  const deltas: Buffer[] = [];
  while (offset > 0 && deltas.length <= LONGEST_CHAIN) {
    const header = pack(offset, 32);
    const type = (header[0]! >> 4) & 7;
    const [upperBits, sizeEnd] = header[0]! & 0x80 ? readSize(header, 1) : [0, 1];
    const size = upperBits * 16 + (header[0]! & 15);
    if (size > LARGEST_OBJECT) break;
    let [base, start] = [0, sizeEnd];
    if (type === OFFSET_DELTA) {
      [base, start] = readOffset(header, start);
      base = offset - base;
    } else if (type === ID_DELTA) {
      base = findInIndex(index, header.subarray(start, (start += ID_BYTES)));
    }
    // A pack does not say how long the compressed data is, but it is never longer than this.
    let bytes = await unpack(pack(offset + start, size + (size >> 3) + 128), size);
    if (type < OFFSET_DELTA) {
      for (const delta of deltas.reverse()) {
        bytes = applyDelta(bytes, delta);
        await pace();
      }
      return bytes;
    }
    deltas.push(bytes);
    offset = base;
  }
  throw new Error("The object is too large, or its pack is damaged.");
}

/** Another thread costs more than it saves for a small object. */
async function unpack(packed: Buffer, size: number): Promise<Buffer> {
  const options = { maxOutputLength: LARGEST_OBJECT };
  return size < 65_536 ? inflateSync(packed, options) : promisify(inflate)(packed, options);
}

function applyDelta(base: Buffer, delta: Buffer): Buffer {
  let [size, at] = readSize(delta, readSize(delta, 0)[1]);
  const result = Buffer.alloc(Math.min(size, LARGEST_OBJECT));
  /** A number of which only the bytes marked in `present` are written. */
  const sparse = (present: number) => {
    let value = 0;
    for (let i = 0; present >> i; i++) if ((present >> i) & 1) value += delta[at++]! * 256 ** i;
    return value;
  };
  for (let filled = 0; at < delta.length;) {
    const instruction = delta[at++]!;
    if (instruction & 0x80) {
      const from = sparse(instruction & 0x0f);
      filled += base.copy(result, filled, from, from + (sparse((instruction >> 4) & 7) || 0x10000));
    } else filled += delta.copy(result, filled, at, (at += instruction));
  }
  return result;
}

function readSize(bytes: Buffer, at: number): [value: number, next: number] {
  let value = 0;
  for (let scale = 1; ; scale *= 128) {
    const byte = bytes.readUInt8(at++);
    value += (byte & 0x7f) * scale;
    if (!(byte & 0x80)) return [value, at];
  }
}
