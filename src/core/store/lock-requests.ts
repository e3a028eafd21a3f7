import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../../dsh/store/store.ts";
import { makePrivateFolder } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { isAlive } from "../../support/processes.ts";
import { fileNameOf } from "./session-id.ts";

const POLL_MS = 100;
const PATIENCE_MS = 5000;

/**
 * How one host asks another for a session's lock. The request is an empty file, and its removal
 * says that the other host has let go, or will not.
 */
export class LockRequests {
  readonly #store: Store;
  readonly #folder: string;

  constructor(store: Store, stateFolder: string) {
    this.#store = store;
    this.#folder = join(stateFolder, "wanted");
  }

  /**
   * Whether the writer that a session's record names is another host, and still has the lock.
   * Its id alone proves nothing: the system reuses ids, and keeps one until its process is reaped.
   */
  async isHeldElsewhere(sessionId: string, writerPid: number | undefined): Promise<boolean> {
    if (writerPid === undefined || writerPid === process.pid || !isAlive(writerPid)) return false;
    return this.#store.isLocked(sessionId);
  }

  /** Resolves once the holder has answered, or has been silent for too long. */
  async ask(sessionId: string): Promise<void> {
    const file = this.#fileOf(sessionId);
    await makePrivateFolder(this.#folder);
    await writeFile(file, "", { mode: 0o600 });
    const deadline = Date.now() + PATIENCE_MS;
    while (existsSync(file) && Date.now() < deadline) await sleep(POLL_MS / 4);
    await rm(file, { force: true });
  }

  /** Calls `consider` for each request, until the result is called. */
  listen(sessionId: string, consider: () => Promise<void>): () => void {
    const file = this.#fileOf(sessionId);
    let isAnswering = false;
    const timer = setInterval(() => {
      if (isAnswering || !existsSync(file)) return;
      isAnswering = true;
      consider()
        .finally(() => rm(file, { force: true }))
        .catch(logFailure("handing a session over"))
        .finally(() => (isAnswering = false));
    }, POLL_MS).unref();
    return () => clearInterval(timer);
  }

  #fileOf(sessionId: string): string {
    return join(this.#folder, `${fileNameOf(sessionId)}.v1`);
  }
}
