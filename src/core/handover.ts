import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makePrivateFolder } from "../support/files.ts";
import { logFailure } from "../support/log.ts";
import { fileNameOf } from "./session-id.ts";

const POLL_MS = 100;
const PATIENCE_MS = 5000;

/**
 * How one host asks another for a session's lock. The request is an empty file, and its removal
 * says that the other host has let go, or will not.
 */
export class Handover {
  readonly #folder: string;

  constructor(stateFolder: string) {
    this.#folder = join(stateFolder, "wanted");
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
