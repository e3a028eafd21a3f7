import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { join } from "node:path";
import { makePrivateFolderSync } from "../../../support/files.ts";

const MOST_IN_MEMORY = 256 * 1024;

export type Spooled = Buffer | { offset: number; length: number };

/**
 * Holds what files contain now, in case a command changes them. Its file has no name, so it goes
 * with the process, and files that the agent never touched are not stored for good.
 */
export class Spool {
  size = 0;
  readonly #folder: string;
  #file: number | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Undefined if the disk is full. */
  add(bytes: Buffer): Spooled | undefined {
    const place = { offset: this.size, length: bytes.length };
    this.size += bytes.length;
    if (this.size <= MOST_IN_MEMORY) return bytes;
    try {
      this.#file ??= this.#open();
      const written = writeSync(this.#file, bytes, 0, bytes.length, place.offset);
      return written === bytes.length ? place : undefined;
    } catch {
      return undefined;
    }
  }

  read(spooled: Spooled): Buffer | undefined {
    if (Buffer.isBuffer(spooled)) return spooled;
    if (this.#file === undefined) return undefined;
    const bytes = Buffer.allocUnsafe(spooled.length);
    const length = readSync(this.#file, bytes, 0, bytes.length, spooled.offset);
    return length === bytes.length ? bytes : undefined;
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #open(): number {
    const path = join(makePrivateFolderSync(this.#folder), `${randomUUID()}.spool`);
    const file = openSync(path, "wx+", 0o600);
    unlinkSync(path);
    return file;
  }
}
