import { randomBytes } from "node:crypto";
import { watch, type FSWatcher } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BoundedMap } from "../../support/bounded-map.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { isWithin } from "../../support/paths.ts";
import { bridgePath } from "../api/home.ts";
import { Baseline, type TakenBack } from "./baseline.ts";
import { removeUnused } from "./caches.ts";
import { entryAt } from "./disk.ts";
import type { Plan } from "./plan.ts";
import { distinct, referredToBy, type Protected } from "./protected.ts";
import { Survey } from "./survey.ts";

/** Changes at the top of the workspace are seen at once. Deeper ones are looked for this often. */
const SURVEY_EVERY_MS = 5000;
const REMEMBERED_WORKSPACES = 16;
const MOST_WATCHED_FOLDERS = 16;

export interface WatchOptions {
  plan: Plan;
  /** A git that the agent cannot have written. */
  git: string | undefined;
  /** Is given what should be read-only, nearest first, and says what will be. */
  lock(wanted: Protected[]): string[];
  /** True of a shell that stays open between commands. */
  servesManyCalls: boolean;
  onTakenBack(changes: TakenBack[]): void;
}

interface Watch extends WatchOptions {
  baseline: Baseline;
  depth: number;
  /** The protected paths at the start. */
  known: Set<string>;
}

/** Watches the protected files for as long as confined commands run. A host has one. */
export class Watcher {
  readonly #home: string;
  readonly #watches = new Set<Watch>();
  readonly #surveys = new BoundedMap<string, Survey>(REMEMBERED_WORKSPACES);
  /** What commands brought, such as a clone. It is never locked, so that they can remove it again. */
  readonly #madeByCommands = new WeakMap<Survey, Set<string>>();
  readonly #expected = new Set<string[]>();
  /** One for each repository, so that a large one holds up no other. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(home: string) {
    this.#home = home;
  }

  /** Gives the function to call when the command has ended. */
  start(options: WatchOptions): Promise<() => Promise<void>> {
    return this.#inTurn(options.plan, async () => {
      // What a running command has just changed must not become this one's baseline.
      for (const other of this.#watches) {
        if (overlap(other.plan, options.plan)) await this.#check(other, false);
      }
      const { plan, git } = options;
      const survey = this.#surveyOf(plan);
      const { found, depth } = await survey.find(plan);
      const direct = [...found, ...(await survey.findListedRepositories(plan, git))];
      const all = distinct([...direct, ...referredToBy(plan, direct)]);
      const made = this.#madeByCommands.get(survey)!;
      const tops = [...plan.roots, ...plan.checkouts.map(({ commonFolder }) => commonFolder)];
      const wanted = all.filter(({ path }) => tops.includes(dirname(path)) || !made.has(path));
      const locked = options.lock(wanted.sort((a, b) => a.path.length - b.path.length));
      const known = new Set(all.map(({ path }) => path));
      const started = { ...options, depth, known, baseline: new Baseline(plan, all, locked) };
      this.#watches.add(started);
      const stopLooking = this.#keepLooking(
        started,
        all.filter(({ path }) => !locked.includes(path)),
      );
      return () => {
        stopLooking();
        return this.#inTurn(plan, () =>
          this.#check(started, true).finally(() => this.#watches.delete(started)),
        );
      };
    });
  }

  /** Call after a command that may have run in a shell that stays open. */
  async checkShells(): Promise<void> {
    const shells = [...this.#watches].filter(({ servesManyCalls }) => servesManyCalls);
    const check = async (one: Watch) => this.#watches.has(one) && this.#check(one, true);
    await Promise.all(shells.map((one) => this.#inTurn(one.plan, () => check(one))));
  }

  /**
   * Announces a change that the user approved, so that no running command is blamed for it.
   * Gives the function to call once it is made.
   */
  expect(paths: string[]): () => void {
    this.#expected.add(paths);
    return () => {
      if (!this.#expected.delete(paths)) return;
      for (const { baseline } of this.#watches) for (const path of paths) baseline.accept(path);
    };
  }

  async #check(one: Watch, hasEnded: boolean): Promise<void> {
    const { plan, baseline } = one;
    const survey = this.#surveyOf(plan);
    let folder: string | undefined;
    let count = 0;
    const copyOf = (path: string) =>
      join((folder ??= this.#newCopyFolder()), `${++count}-${basename(path)}`);
    const enforce = (found: Protected[], isLast: boolean) => {
      for (const { path } of found) {
        if (!one.known.has(path)) this.#madeByCommands.get(survey)!.add(path);
      }
      for (const path of [...this.#expected].flat()) baseline.accept(path);
      return baseline.enforce(found, copyOf, isLast);
    };
    const { found } = await survey.find(plan, one.depth);
    const changes = enforce(found, hasEnded);
    // Only now is the repository's own configuration known to be the user's.
    const listed = await survey.findListedRepositories(plan, one.git);
    if (listed.length > 0) changes.push(...enforce(listed, false));
    if (changes.length > 0) one.onTakenBack(changes);
  }

  #keepLooking(one: Watch, unlocked: Protected[]): () => void {
    let isDue = false;
    const check = () => {
      if (isDue) return;
      isDue = true;
      this.#inTurn(one.plan, async () => {
        isDue = false;
        if (this.#watches.has(one)) await this.#check(one, false);
      }).catch(logFailure("checking protected files"));
    };
    const paths = new Set(unlocked.map(({ path }) => path));
    const folders = [
      ...new Set([...one.plan.roots, ...[...paths].flatMap((path) => [dirname(path), path])]),
    ];
    const watchers = folders
      .filter((folder) => entryAt(folder)?.isDirectory())
      .slice(0, MOST_WATCHED_FOLDERS)
      .flatMap((folder): FSWatcher[] => {
        const onChange = (_: string, name: string | null) => {
          if (name === null || paths.has(folder) || one.known.has(join(folder, name))) check();
        };
        try {
          return [watch(folder, { persistent: false }, onChange).on("error", check)];
        } catch {
          // The system has run out of watches. The timer and the last check remain.
          return [];
        }
      });
    const timer = setInterval(check, SURVEY_EVERY_MS).unref();
    return () => {
      clearInterval(timer);
      for (const watcher of watchers) watcher.close();
    };
  }

  #newCopyFolder(): string {
    const name = `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString("hex")}`;
    const folder = makePrivateFolderSync(bridgePath(this.#home, "taken-back", name));
    removeUnused(folder).catch(logFailure("removing old copies of protected files"));
    return folder;
  }

  #surveyOf({ roots }: Plan): Survey {
    const key = roots[0] ?? "";
    const survey = this.#surveys.get(key) ?? new Survey();
    this.#surveys.set(key, survey);
    if (!this.#madeByCommands.has(survey)) this.#madeByCommands.set(survey, new Set());
    return survey;
  }

  #inTurn<Result>(plan: Plan, task: () => Promise<Result>): Promise<Result> {
    const key = plan.checkouts[0]?.commonFolder ?? plan.roots[0] ?? "";
    const result = (this.#queues.get(key) ?? Promise.resolve()).then(task);
    const forget = () => this.#queues.get(key) === last && this.#queues.delete(key);
    const last: Promise<unknown> = result.then(forget, forget);
    this.#queues.set(key, last);
    return result;
  }
}

function overlap(a: Plan, b: Plan): boolean {
  const foldersOf = ({ roots, checkouts }: Plan) => [
    ...roots,
    ...checkouts.map(({ commonFolder }) => commonFolder),
  ];
  return foldersOf(a).some((one) =>
    foldersOf(b).some((other) => isWithin(one, other) || isWithin(other, one)),
  );
}
