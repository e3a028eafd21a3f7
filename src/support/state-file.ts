import { readFile, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { BridgeError, ignoreMissing } from "./errors.ts";
import { makePrivateFolder } from "./files.ts";
import { logFailure } from "./log.ts";

const LOCK_OPTIONS = {
  realpath: false,
  stale: 5000,
  retries: { retries: 200, minTimeout: 5, maxTimeout: 100 },
  onCompromised: logFailure("holding a state file's lock"),
};

/** A private, versioned JSON file that several hosts may read and write at once. */
export class StateFile<State extends object> {
  readonly path: string;
  readonly #version: number;

  constructor(path: string, version: number) {
    this.path = path;
    this.#version = version;
  }

  async read(): Promise<State | undefined> {
    const text = await readFile(this.path, "utf8").catch(ignoreMissing);
    if (text === undefined) return undefined;
    const { version, ...state } = this.#parse(text);
    if (version === this.#version) return state as State;
    throw new BridgeError(
      "state_unreadable",
      `${this.path} has format ${String(version)}, and this dsh-bridge reads ${this.#version}. Upgrade dsh-bridge.`,
    );
  }

  /** For a name that no other process can know yet, and that therefore needs no lock. */
  async create(state: State): Promise<void> {
    await makePrivateFolder(dirname(this.path));
    await this.#write(state);
  }

  /** Replaces the file with what `change` makes of its latest content. */
  async update(change: (state: State | undefined) => State): Promise<State> {
    await makePrivateFolder(dirname(this.path));
    const unlock = await lock(this.path, LOCK_OPTIONS);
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

  #write(state: State): Promise<void> {
    const text = JSON.stringify({ version: this.#version, ...state });
    return writeFileAtomic(this.path, text, { mode: 0o600 });
  }

  #parse(text: string): Record<string, unknown> {
    try {
      return { ...(JSON.parse(text) as object) };
    } catch {
      throw new BridgeError("state_unreadable", `${this.path} is not JSON. Repair or remove it.`);
    }
  }
}
