import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import writeFileAtomic from "write-file-atomic";
import { Serial } from "../../support/async.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { makePrivateFolder } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { fileNameOf } from "../store/session-id.ts";

const LARGEST_FILE = 2 * 1024 * 1024;

/** Files as they were before and after each edit, by session and hash. dsh logs only fragments. */
export class Snapshots {
  readonly #folder: string;
  readonly #writes = new Serial();

  constructor(stateFolder: string) {
    this.#folder = join(stateFolder, "snapshots");
  }

  /** Gives the hash at once, and writes later. Undefined for a file that is too large to keep. */
  keep(sessionId: string, text: string | null): string | undefined {
    if (text === null || text.length > LARGEST_FILE) return undefined;
    const hash = createHash("sha256").update(text).digest("hex").slice(0, 32);
    const file = this.#fileOf(sessionId, hash);
    this.#writes
      .run(async () => {
        if (existsSync(file)) return;
        await makePrivateFolder(this.#folderOf(sessionId));
        await writeFileAtomic(file, await promisify(gzip)(text), { mode: 0o600, fsync: false });
      })
      .catch(logFailure("saving a snapshot"));
    return hash;
  }

  async read(sessionId: string, hash: string | undefined): Promise<string | undefined> {
    if (hash === undefined) return undefined;
    await this.flush();
    const packed = await readFile(this.#fileOf(sessionId, hash)).catch(ignoreMissing);
    // Copies are not synced, so a crash can cut one short.
    return packed && promisify(gunzip)(packed).then(String, () => undefined);
  }

  flush(): Promise<void> {
    return this.#writes.drained();
  }

  copy(fromId: string, toId: string): Promise<void> {
    return this.#writes.run(() =>
      cp(this.#folderOf(fromId), this.#folderOf(toId), { recursive: true }).catch(ignoreMissing),
    );
  }

  remove(sessionId: string): Promise<void> {
    return this.#writes.run(() => rm(this.#folderOf(sessionId), { recursive: true, force: true }));
  }

  #folderOf(sessionId: string): string {
    return join(this.#folder, `${fileNameOf(sessionId)}.v1`);
  }

  #fileOf(sessionId: string, hash: string): string {
    return join(this.#folderOf(sessionId), `${hash}.gz`);
  }
}
