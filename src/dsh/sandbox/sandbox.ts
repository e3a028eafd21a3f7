import { rm } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import { GIT_CONFIG_WRITERS, SEARCH_PATH_VARIABLES } from "../../generated/sandbox.gen.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { logFailure } from "../../support/log.ts";
import { resolveLinksSync } from "../../support/paths.ts";
import { secretsFolder } from "../api/home.ts";
import type { TakenBack } from "./baseline.ts";
import { removeUnused, useCaches } from "./caches.ts";
import { entryAt } from "./disk.ts";
import type { Variables } from "./places.ts";
import { isWritable, planFor, type Grant, type Plan } from "./plan.ts";
import { findTrustedProgram, markWritable, trustedEnvironment } from "./programs.ts";
import { render } from "./runners.ts";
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

/** Turns commands into confined ones. A host has one. */
export class Sandbox {
  readonly home: string;
  readonly watcher: Watcher;
  #hasRemovedCaches = false;

  constructor(home: string) {
    this.home = home;
    this.watcher = new Watcher(home);
  }

  /** For work that is about to write. */
  open(grant: Omit<Grant, "home">): Plan {
    const plan = planFor({ ...grant, home: this.home });
    for (const folder of plan.roots) markWritable(this.home, folder);
    return plan;
  }

  async confine(request: CommandRequest): Promise<ConfinedCommand> {
    const { env, argv, onTakenBack } = request;
    // A folder has to exist to be covered, or to be seen by a shell that outlives this call.
    makePrivateFolderSync(secretsFolder(this.home));
    makePrivateFolderSync(join(this.home, "attachments"));
    const plan = this.open(request);
    const caches = this.#useCaches(plan, env);
    const [program = "", ...args] = request.runner;
    const base = [this.#trusted(program, env), ...args];
    let runner = base;
    let unlockedCaches = plan.sharedCaches;
    const lock = (paths: string[]): string[] => {
      // Windows grants access by ACL, to one folder, and dsh has done that.
      if (process.platform === "win32") return [];
      for (const folder of plan.sharedCaches) if (!entryAt(folder)) makePrivateFolderSync(folder);
      const rendering = render(base, plan, [...plan.sharedCaches, ...paths]);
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
      env: { ...caches, ...libraries.outside },
      plan,
      finish: () => (finished ??= finish()),
    };
  }

  #trusted(program: string, env: Variables): string {
    if (isAbsolute(program)) return program;
    const found = findTrustedProgram(
      program,
      { PATH: [env.PATH, process.env.PATH].join(delimiter) },
      this.home,
    );
    if (found) return found;
    throw new Error(
      `The only ${program} on PATH is in a folder that an agent can write, so it cannot be trusted. Install it outside your projects and the temporary folder.`,
    );
  }

  #useCaches(plan: Plan, env: Variables): Record<string, string | undefined> {
    if (plan.cache === undefined || process.platform === "win32") return {};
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
