import { randomBytes } from "node:crypto";
import { readdir, rm, stat } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { isolatedTaskFormat, type IsolatedTask } from "../../generated/stored/isolated-task.gen.ts";
import { Serial } from "../../support/async.ts";
import { BridgeError, ignoreMissing, messageOf } from "../../support/errors.ts";
import { makePrivateFolder } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { StateFile } from "../../support/state-file.ts";

/** A copy holds someone's work, so none is ever removed to make room. */
const MOST_COPIES = 100;
/** How long a copy may be without its record before it counts as the leftover of a crash. */
const ORPHAN_MS = 3600_000;

export interface Isolation extends IsolatedTask {
  id: string;
  /** The copy of `root`. */
  copyRoot: string;
}

/** The copies that isolated tasks work in. Each lies in isolated/<id>/, and its record in isolated/<id>.json. */
export class ProjectCopies {
  /** For whatever merges, removes or renews a copy. */
  readonly inOrder = new Serial();
  readonly #stateFolder: string;
  readonly #home: string;

  constructor(stateFolder: string, home: string) {
    this.#stateFolder = stateFolder;
    this.#home = home;
  }

  get #folder(): string {
    return resolveLinksSync(join(this.#stateFolder, "isolated"));
  }

  /** Copies the project of `workspace`, and has `start` make a session in the workspace's copy. */
  async create<Session extends { id: string }>(
    workspace: string,
    start: (cwd: string) => Promise<Session>,
  ): Promise<Session> {
    await this.#checkRoom();
    const root = await (await import("./project-root.ts")).projectRootOf(workspace);
    const id = randomBytes(6).toString("hex");
    const copyRoot = this.#copyRootOf(id, root);
    await this.#fill(id, root);
    try {
      const session = await start(join(copyRoot, relative(root, workspace)));
      const task = { sessionId: session.id, root, workspace, afterTurn: 0 };
      await this.#record(id).create({ ...task, state: "unapplied" });
      return session;
    } catch (error) {
      await this.#removeCopy(id);
      throw error;
    }
  }

  holds(folder: string): boolean {
    return isWithin(this.#folder, folder);
  }

  /** Undefined for a session that is not isolated. */
  async of({ cwd }: { cwd: string }): Promise<Isolation | undefined> {
    const folder = this.#folder;
    if (!isWithin(folder, cwd)) return undefined;
    const id = relative(folder, cwd).split(sep)[0]!;
    const task = await this.#record(id).read();
    return task && { ...task, id, copyRoot: this.#copyRootOf(id, task.root) };
  }

  async settle({ id }: Isolation, state: "applied" | "discarded"): Promise<void> {
    await this.#record(id).update((task) => ({ ...task!, state }));
    await this.#removeCopy(id);
  }

  /** Copies the project anew for a task that was settled. What it does after the turn `afterTurn` is unapplied. */
  async renew({ id, root }: Isolation, afterTurn: number): Promise<void> {
    await this.#checkRoom();
    await this.#removeCopy(id);
    await this.#fill(id, root);
    await this.#record(id).update((task) => ({ ...task!, state: "unapplied", afterTurn }));
  }

  /** For a session that is being deleted. */
  async forget(sessionId: string): Promise<void> {
    for (const name of await this.#names()) {
      if (!name.endsWith(".json")) continue;
      const record = this.#record(basename(name, ".json"));
      if ((await record.read().catch(() => undefined))?.sessionId !== sessionId) continue;
      await this.#removeCopy(basename(name, ".json"));
      await record.remove();
    }
  }

  async #fill(id: string, root: string): Promise<void> {
    try {
      const { copyProject } = await import("./copy-project.ts");
      await makePrivateFolder(join(this.#folder, id));
      await stat(root);
      await copyProject(root, this.#copyRootOf(id, root), resolveLinksSync(this.#home));
    } catch (error) {
      await this.#removeCopy(id);
      if (error instanceof BridgeError) throw error;
      const message = `${root} could not be copied to ${this.#folder}: ${messageOf(error)}. Mend that, or leave out isolate.`;
      throw new BridgeError("isolation_failed", message);
    }
  }

  async #checkRoom(): Promise<void> {
    const names = new Set(await this.#names());
    const ids = [...names].filter((name) => !name.includes("."));
    for (const id of ids.filter((one) => !names.has(`${one}.json`))) {
      const made = await stat(join(this.#folder, id)).catch(ignoreMissing);
      if (made && Date.now() - made.mtimeMs > ORPHAN_MS) await this.#removeCopy(id);
    }
    if (ids.length < MOST_COPIES) return;
    const tasks = await Promise.all(ids.slice(0, 10).map((id) => this.#record(id).read()));
    const sessions = tasks.flatMap((task) => task?.sessionId ?? []);
    throw new BridgeError(
      "isolation_failed",
      `${MOST_COPIES} isolated tasks are neither applied nor discarded. Settle some first, such as the sessions ${sessions.join(", ")}.`,
    );
  }

  async #names(): Promise<string[]> {
    return (await readdir(this.#folder).catch(ignoreMissing)) ?? [];
  }

  /** It keeps the project's name, which some tools go by. */
  #copyRootOf(id: string, root: string): string {
    return join(this.#folder, id, basename(root) || "project");
  }

  #record(id: string): StateFile<IsolatedTask> {
    return new StateFile(join(this.#folder, `${id}.json`), isolatedTaskFormat);
  }

  #removeCopy(id: string): Promise<void> {
    const options = { recursive: true, force: true, maxRetries: 3 };
    return rm(join(this.#folder, id), options).catch(logFailure("removing a task's copy"));
  }
}
