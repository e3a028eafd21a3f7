import { statSync, utimesSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gzip, gzipSync } from "node:zlib";
import { makePrivateFolderSync } from "../../../support/files.ts";
import { pace } from "../../../support/slices.ts";
import { hashOf } from "./version.ts";

/** Another thread costs more than it saves for a small file. */
const LARGEST_PACKED_AT_ONCE = 64 * 1024;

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
    await pace();
    const packed =
      bytes.length > LARGEST_PACKED_AT_ONCE
        ? await promisify(gzip)(bytes, { level: 1 })
        : gzipSync(bytes, { level: 1 });
    const file = join(this.folder, `${hash}.gz`);
    if (statSync(file, { throwIfNoEntry: false })?.size === packed.length) {
      // Copies expire by their time.
      utimesSync(file, new Date(), new Date());
    } else {
      makePrivateFolderSync(this.folder);
      writeFileSync(file, packed, { mode: 0o600 });
      this.#onGrowth(packed.length);
    }
    return hash;
  }

  /** Undefined if there is no such copy, it has expired, or a crash cut it short. */
  async read(hash: string | undefined): Promise<Buffer | undefined> {
    if (hash === undefined) return undefined;
    return readFile(join(isOldHash(hash) ? this.oldFolder : this.folder, `${hash}.gz`))
      .then(promisify(gunzip))
      .catch(() => undefined);
  }
}
