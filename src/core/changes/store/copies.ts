import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gunzipSync, gzip, gzipSync } from "node:zlib";
import { makePrivateFolderSync } from "../../../support/files.ts";
import { pace } from "../../../support/slices.ts";
import { hashOf, statsOf } from "./version.ts";

/** Another thread costs more than it saves for a small file. */
const LARGEST_AT_ONCE = 64 * 1024;

/** Release 0.1 named its copies by a shorter hash, and kept them in a folder of their own. */
export const isOldHash = (hash: string): boolean => hash.length === 32;

/** One session's copies of the files that it changed, before and after, by hash. */
export class Copies {
  readonly folder: string;
  readonly oldFolder: string;
  readonly #onGrowth: (bytes: number) => void;

  constructor(folder: string, oldFolder: string, onGrowth: (bytes: number) => void = () => {}) {
    this.folder = folder;
    this.oldFolder = oldFolder;
    this.#onGrowth = onGrowth;
  }

  /** Gives the hash. */
  async keep(bytes: Buffer, hash = hashOf(bytes)): Promise<string> {
    const file = this.#fileOf(hash);
    if (await this.read(hash)) {
      // Copies expire by their time.
      utimesSync(file, new Date(), new Date());
      return hash;
    }
    const packed =
      bytes.length > LARGEST_AT_ONCE
        ? await promisify(gzip)(bytes, { level: 1 })
        : gzipSync(bytes, { level: 1 });
    makePrivateFolderSync(this.folder);
    writeFileSync(file, packed, { mode: 0o600 });
    this.#onGrowth(packed.length);
    return hash;
  }

  /** Undefined if there is no such copy, it has expired, or a crash cut it short. */
  async read(hash: string | undefined): Promise<Buffer | undefined> {
    await pace();
    if (hash === undefined || !statsOf(this.#fileOf(hash))?.size) return undefined;
    try {
      const packed = readFileSync(this.#fileOf(hash));
      // A gzip file ends with the size of its content.
      const isSmall = packed.readUInt32LE(packed.length - 4) <= LARGEST_AT_ONCE;
      return isSmall ? gunzipSync(packed) : await promisify(gunzip)(packed);
    } catch {
      return undefined;
    }
  }

  #fileOf(hash: string): string {
    return join(isOldHash(hash) ? this.oldFolder : this.folder, `${hash}.gz`);
  }
}
