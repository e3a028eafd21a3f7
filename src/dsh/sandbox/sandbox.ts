import { rm } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import {
  GIT_CONFIG_WRITERS,
  HIDDEN_NAMES,
  SEARCH_PATH_VARIABLES,
} from "../../generated/sandbox.gen.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { resolveLinksSync } from "../../support/paths.ts";
import { secretsFolder, tokenFile, usersHome } from "../api/home.ts";
import type { TakenBack } from "./baseline.ts";
import { removeUnused, useCaches } from "./caches.ts";
import { entryAt, smallFile } from "./disk.ts";
import { isSame, replaceFile, versionAt } from "./file-versions.ts";
import type { Variables } from "./places.ts";
import { hiddenFor, isHidden, isWritable, planFor, type Grant, type Plan } from "./plan.ts";
import { coverPnpmStore } from "./pnpm.ts";
import { findTrustedProgram, markWritable, trustedEnvironment } from "./programs.ts";
import { hasMounts, render } from "./runners.ts";
import { Watcher } from "./watcher.ts";

export interface CommandRequest extends Omit<Grant, "home"> {
  /** dsh's runner, without the `--` and the command. Except on Windows, it allows no writing. */
  runner: string[];
  argv: string[];
  onTakenBack(changes: TakenBack[]): void;
}

export interface ConfinedCommand {
  argv: string[];
  /** Goes over the client's variables. Undefined unsets one. */
  env: Record<string, string | undefined>;
  plan: Plan;
  /** Must be called when the command has ended, or will not start. */
  finish(): Promise<void>;
}

/** What a person has allowed one tool call. */
export interface CallApproval {
  /** Protected files that it may change. */
  paths?: string[];
  /** Folders that it may write in, in place of the full access that it asked for. */
  folders?: string[];
}

/** The folder of a process, where Linux shows its variables and its memory. */
const PROCESS_FOLDER = /^\/proc\/\d+(\/|$)/;

/** Applies plans to commands, and knows what has been approved. A host has one. */
export class Sandbox {
  readonly home: string;
  readonly watcher: Watcher;
  readonly #attachments: string;
  readonly #approvals = new WeakMap<object, CallApproval>();
  #hasRemovedCaches = false;
  #lastOpened: string | undefined;

  /** `dshHome` is where this dsh runs, which for the pinned one may lie inside the user's home. */
  constructor(dshHome: string) {
    this.home = usersHome(dshHome);
    this.#attachments = join(dshHome, "attachments");
    this.watcher = new Watcher(this.home);
  }

  plan(grant: Omit<Grant, "home">): Plan {
    return planFor({ ...grant, home: this.home });
  }

  /** The plan for work that is about to write. No program is trusted from its folders from now on. */
  open(grant: Omit<Grant, "home">): Plan {
    const plan = this.plan(grant);
    for (const folder of plan.roots) markWritable(this.home, folder);
    // dsh looks up its sandbox and its process manager by name, in its own process.
    const key = plan.roots.join(delimiter);
    if (key !== this.#lastOpened) {
      process.env.PATH =
        trustedEnvironment({ PATH: process.env.PATH }, this.home).PATH ?? "/nonexistent";
    }
    this.#lastOpened = key;
    return plan;
  }

  approve(call: object, approval: CallApproval): void {
    this.#approvals.set(call, approval);
  }

  approvalOf(call: object | undefined): CallApproval {
    return (call && this.#approvals.get(call)) ?? {};
  }

  /** Whether no tool may read `path`, a real path. */
  hides(path: string): boolean {
    return isHidden(hiddenFor(this.home), path) || PROCESS_FOLDER.test(path);
  }

  refuseHidden(path: string): void {
    if (this.hides(path)) throw new Error(`${path} is closed to the agent.`);
  }

  /** Whether there are keys that commands could read, since this platform cannot hide a file. */
  get exposesKeys(): boolean {
    if (process.platform !== "win32") return false;
    const files = [tokenFile(this.home), ...HIDDEN_NAMES.map((name) => join(this.home, name))];
    // The token is one long word. The store stays behind, empty, after a logout.
    return files.some((file) =>
      /KEY|TOKEN|SECRET|^\S{16,}$/im.test(smallFile(file)?.toString() ?? ""),
    );
  }

  /** Redoes changes that were taken back. Throws if one of the files has changed since. */
  putBack(changes: TakenBack[]): void {
    for (const { path, before, after, copy } of changes) {
      const kept = copy ? ` The changed file is at ${copy}.` : "";
      if (after?.type === "other") {
        throw new Error(`${path} is no ordinary file, so nothing was put back.${kept}`);
      }
      if (!isSame(versionAt(path, (before ?? after)!.of), before)) {
        throw new Error(`${path} has changed again, so nothing was put back.${kept}`);
      }
    }
    const done = this.watcher.expect(changes.map(({ path }) => path));
    try {
      // What was deleted goes first, since a new link may stand where its folder was.
      for (const { path, after } of changes.toSorted(
        (a, b) => Number(!!a.after) - Number(!!b.after),
      )) {
        replaceFile(path, after);
      }
    } finally {
      done();
    }
  }

  async confine(request: CommandRequest): Promise<ConfinedCommand> {
    const { env, argv, onTakenBack } = request;
    // A folder has to exist to be covered, or to be seen by a shell that outlives this call.
    makePrivateFolderSync(secretsFolder(this.home));
    makePrivateFolderSync(this.#attachments);
    const plan = this.open(request);
    const caches = this.#useCaches(plan, env, request.runner);
    const cover = hasMounts(request.runner) ? coverPnpmStore(plan, env) : undefined;
    const [program = "", ...args] = request.runner;
    const base = [this.findProgram(program, env), ...args];
    let runner = base;
    let unlockedCaches = plan.sharedCaches;
    const lock = (paths: string[]): string[] => {
      // Windows grants access by ACL, to one folder, and dsh has done that.
      if (process.platform === "win32") return [];
      for (const folder of plan.sharedCaches) if (!entryAt(folder)) makePrivateFolderSync(folder);
      const rendering = render(base, plan, [...plan.sharedCaches, ...paths], cover);
      runner = rendering.runner;
      unlockedCaches = plan.sharedCaches.filter((folder) => !rendering.locked.includes(folder));
      return rendering.locked;
    };

    let stopWatching: (() => Promise<void>) | undefined;
    if (plan.writable.length === 0) lock([]);
    else {
      const isConfigOpen = await writesGitConfig(argv);
      stopWatching = await this.watcher.start({
        plan,
        git: plan.checkouts.length > 0 ? findTrustedProgram("git", env, this.home) : undefined,
        lock: (wanted) =>
          lock(
            wanted
              .filter(({ kind }) => !isConfigOpen || kind !== "git-config")
              .map(({ path }) => path),
          ),
        onTakenBack,
        servesManyCalls: argv.at(-2) !== "-c",
      });
    }

    const libraries = this.#libraryPaths(env);
    let finished: Promise<void> | undefined;
    const finish = async () => {
      await stopWatching?.();
      for (const folder of unlockedCaches) {
        await rm(folder, { recursive: true, force: true }).catch(() => undefined);
      }
    };
    return {
      argv: [...runner, "--", ...libraries.inside, ...argv],
      env: { ...caches, ...cover?.variables, ...libraries.outside },
      plan,
      finish: () => (finished ??= finish()),
    };
  }

  /** A program that is to run outside the sandbox. */
  findProgram(program: string, env: Variables): string {
    if (isAbsolute(program)) return program;
    const found = findTrustedProgram(
      program,
      { PATH: [env.PATH, process.env.PATH].join(delimiter) },
      this.home,
    );
    if (found) return found;
    throw new Error(
      `${program} is not on PATH, or only in a folder that an agent can write. Install it outside your projects and the temporary folder.`,
    );
  }

  #useCaches(plan: Plan, env: Variables, runner: string[]): Record<string, string | undefined> {
    if (plan.cache === undefined) return {};
    if (process.platform === "win32") {
      // Besides the workspace, a command there can write only in its session's temporary folder.
      const temp = runner.includes("--temp") && runner[runner.indexOf("--temp") + 1];
      return temp ? useCaches(join(temp, "caches"), env, () => false) : {};
    }
    const variables = useCaches(
      plan.cache,
      env,
      (path) => isAbsolute(path) && isWritable(plan, resolveLinksSync(path)),
    );
    if (!this.#hasRemovedCaches) removeUnused(plan.cache).catch(logFailure("removing old caches"));
    this.#hasRemovedCaches = true;
    return variables;
  }

  /** The runner starts unconfined, so a project's own libraries are named only once it has. */
  #libraryPaths(env: Variables) {
    const names = SEARCH_PATH_VARIABLES.filter((name) => /^(DY)?LD_/.test(name) && env[name]);
    const given = Object.fromEntries(names.map((name) => [name, env[name]!]));
    const trusted = trustedEnvironment(given, this.home);
    const changed = names.filter((name) => trusted[name] !== given[name]);
    return {
      outside: Object.fromEntries(changed.map((name) => [name, trusted[name]])),
      inside:
        changed.length > 0
          ? ["/usr/bin/env", ...changed.map((name) => `${name}=${given[name]}`)]
          : [],
    };
  }
}

/** git replaces its configuration by renaming, which no lock allows. */
async function writesGitConfig(argv: string[]): Promise<boolean> {
  // A shell that stays open may be asked for anything.
  if (argv.at(-2) !== "-c") return /(^|[/\\])bash$/.test(argv[0] ?? "");
  if (!/\bgit\b/.test(argv.at(-1)!)) return false;
  const { commandsIn } = await import("../../support/shell.ts");
  return commandsIn(argv.at(-1)!).some(
    ([program, ...args]) =>
      program === "git" && args.some((word) => GIT_CONFIG_WRITERS.includes(word)),
  );
}
