import { readFile, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import writeFileAtomic from "write-file-atomic";
import { BridgeError, ignoreMissing } from "./errors.ts";
import { makePrivateFolder } from "./files.ts";
import { tryLock } from "./lock.ts";
import { explainFailure, type Format } from "./validation.ts";

const LOCK_RETRY_MS = 10;
const LOCK_PATIENCE_MS = 20_000;

/** A private, versioned JSON file that several hosts may read and write at once. */
export class StateFile<State extends object> {
  readonly path: string;
  readonly #format: Format<State>;

  constructor(path: string, format: Format<State>) {
    this.path = path;
    this.#format = format;
  }

  async read(): Promise<State | undefined> {
    const text = await readFile(this.path, "utf8").catch(ignoreMissing);
    if (text === undefined) return undefined;
    const { version, ...state } = this.#parse(text);
    const { version: known, isValid } = this.#format;
    if (typeof version === "number" && version > known) {
      throw new BridgeError(
        "state_unreadable",
        `${this.path} has format ${version}, and this dsh-bridge reads ${known}. Upgrade dsh-bridge.`,
      );
    }
    if (version !== known) throw this.#damaged(`version must be ${known}`);
    if (!isValid(state)) throw this.#damaged(explainFailure(isValid, "its content"));
    return state;
  }

  /** For a name that no other process can know yet, and that therefore needs no lock. */
  async create(state: State): Promise<void> {
    await makePrivateFolder(dirname(this.path));
    await this.#write(state);
  }

  /** Replaces the file with what `change` makes of its latest content. */
  async update(change: (state: State | undefined) => State): Promise<State> {
    await makePrivateFolder(dirname(this.path));
    const unlock = await this.#lock();
    try {
      const state = change(await this.read());
      await this.#write(state);
      return state;
    } finally {
      await unlock();
    }
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true });
  }

  /** Waits only for another writer. A full disk fails at once. */
  async #lock(): Promise<() => Promise<void>> {
    for (const deadline = Date.now() + LOCK_PATIENCE_MS; Date.now() < deadline;) {
      const unlock = await tryLock(this.path);
      if (unlock) return unlock;
      await sleep(LOCK_RETRY_MS);
    }
    throw new Error(`Another process keeps ${this.path} locked. Try again.`);
  }

  #write(state: State): Promise<void> {
    const text = JSON.stringify({ version: this.#format.version, ...state });
    return writeFileAtomic(this.path, text, { mode: 0o600 });
  }

  #parse(text: string): Record<string, unknown> {
    try {
      return { ...(JSON.parse(text) as object) };
    } catch {
      throw this.#damaged("it is not JSON");
    }
  }

  #damaged(problem: string): BridgeError {
    const message = `${this.path} is damaged: ${problem}. Repair or remove it.`;
    return new BridgeError("state_unreadable", message);
  }
}
