import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { copyFile, link, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { ignoreMissing } from "../../../support/errors.ts";
import { makePrivateFolder } from "../../../support/files.ts";
import { logFailure } from "../../../support/log.ts";
import { pace } from "../../../support/slices.ts";
import { fileNameOf } from "../../store/session-id.ts";
import { Copies } from "./copies.ts";
import { isFolder, statsOf } from "./version.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
/** What a file takes on disk at least. */
const BLOCK_BYTES = 4096;

export interface StoreLimits {
  days: number;
  megabytes: number;
}

/** The copies of all sessions. Past its limits, the oldest go first. */
export class CopyStore {
  readonly folder: string;
  readonly #oldFolder: string;
  readonly #limits: StoreLimits;
  #sweptAt = 0;
  #growth = 0;
  #sweeping: Promise<void> | undefined;

  constructor(stateFolder: string, limits: StoreLimits) {
    this.folder = join(stateFolder, "checkpoints");
    this.#oldFolder = join(stateFolder, "snapshots");
    this.#limits = limits;
  }

  of(sessionId: string): Copies {
    const name = `${fileNameOf(sessionId)}.v1`;
    return new Copies(join(this.folder, name), join(this.#oldFolder, name), (bytes) => {
      this.#growth += Math.max(bytes, BLOCK_BYTES);
      const isDue = this.#growth > this.#mostBytes / 10 || Date.now() - this.#sweptAt > DAY_MS;
      if (isDue) this.sweep().catch(logFailure("removing old checkpoints"));
    });
  }

  async fork(sourceId: string, id: string): Promise<void> {
    const [source, fork] = [this.of(sourceId), this.of(id)];
    for (const key of ["folder", "oldFolder"] as const) {
      const names = (await readdir(source[key]).catch(ignoreMissing)) ?? [];
      if (names.length > 0) await makePrivateFolder(fork[key]);
      for (const name of names) {
        const [from, to] = [join(source[key], name), join(fork[key], name)];
        await link(from, to).catch(() => copyFile(from, to).catch(ignoreMissing));
      }
    }
  }

  async remove(sessionId: string): Promise<void> {
    const { folder, oldFolder } = this.of(sessionId);
    for (const path of [folder, oldFolder]) await rm(path, { recursive: true, force: true });
  }

  sweep(): Promise<void> {
    return (this.#sweeping ??= this.#removeOldest().finally(() => (this.#sweeping = undefined)));
  }

  get #mostBytes(): number {
    return this.#limits.megabytes * 1024 * 1024;
  }

  async #removeOldest(): Promise<void> {
    this.#sweptAt = Date.now();
    this.#growth = 0;
    const folders = pathsIn(this.folder);
    const copies: { path: string; size: number; time: number }[] = [];
    for (const folder of folders) {
      for (const path of pathsIn(folder)) {
        const stats = statsOf(path);
        // Forks share a copy through hard links.
        const size = stats && Math.max(stats.size, BLOCK_BYTES) / stats.nlink;
        if (size) copies.push({ path, size, time: stats.mtimeMs });
        await pace();
      }
    }
    let room = this.#mostBytes;
    for (const { path, size, time } of copies.sort((a, b) => b.time - a.time)) {
      room -= size;
      if (room < 0 || time < this.#sweptAt - this.#limits.days * DAY_MS) {
        rmSync(path, { force: true });
      }
      await pace();
    }
    for (const folder of folders) {
      if (isFolder(statsOf(folder)) && readdirSync(folder).length === 0) rmdirSync(folder);
      await pace();
    }
  }
}

const pathsIn = (folder: string): string[] =>
  isFolder(statsOf(folder)) ? readdirSync(folder).map((name) => join(folder, name)) : [];
