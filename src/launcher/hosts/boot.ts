import { randomBytes } from "node:crypto";
import { closeSync, existsSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bridgePath } from "../../dsh/api/home.ts";
import { HostFolder } from "../../host/folder.ts";
import { PLAN_VARIABLE, STOP_LIMIT_MS, type HostPlan } from "../../host/handshake.ts";
import { digestOf } from "../../host/identity.ts";
import { tidyLog } from "../../host/log-file.ts";
import type { ServiceName } from "../../host/services/index.ts";
import { BOOT_FILE } from "../../package.ts";
import { diskIsFull, isFull } from "../../support/disk.ts";
import { BridgeError, hasCode } from "../../support/errors.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { redactor } from "../../support/secrets.ts";
import { trustedVariables, withNodeFor } from "../dsh/path.ts";
import { nodeCommand } from "../dsh/node-snapshot.ts";
import { compiledFolder } from "../dsh/pinned.ts";
import { unpackedEntry } from "../dsh/unpacked.ts";
import { ownPatchFile, PROFILE_NAME } from "../profile/files.ts";
import { pluginFileIn } from "../profile/package-link.ts";
import type { Choice } from "../trial/choose.ts";
import { dial, type RequestFor } from "./dial.ts";
import { hostEnvironment, type Variables } from "./environment.ts";
import type { HostConnection } from "./join.ts";
import { identityOf, type Recipe } from "./recipe.ts";
import { spawnPrivate, spawnShared, type HostProcess } from "./spawn.ts";
import { recordBoot } from "./unfinished-boots.ts";

const POLL_MS = 5;
const QUOTED_LOG_LENGTH = 2000;

/** Starts dsh on the prepared profile, and joins it as soon as it listens. */
export async function bootHost<Name extends ServiceName>(
  recipe: Recipe,
  request: RequestFor<Name>,
  choice: Choice,
): Promise<HostConnection<Name>> {
  const deadline = performance.now() + recipe.startSeconds * 1000;
  const entry = unpackedEntry(choice.dsh.path);
  if (entry) {
    try {
      return await boot(
        [...nodeCommand(dirname(entry), recipe.env), BOOT_FILE, entry],
        recipe,
        request,
        choice,
        deadline,
      );
    } catch (error) {
      // dsh cannot load on every build of Node. If the fault lies elsewhere, it shows again.
      if (!hasCode(error, "dsh_unavailable") || performance.now() > deadline) throw error;
      if (!existsSync(choice.dsh.path)) throw error;
    }
  }
  return boot([choice.dsh.path], recipe, request, choice, deadline);
}

async function boot<Name extends ServiceName>(
  command: string[],
  recipe: Recipe,
  request: RequestFor<Name>,
  choice: Choice,
  deadline: number,
): Promise<HostConnection<Name>> {
  const id = `${recipe.shared ? "shared" : "private"}-${randomBytes(4).toString("hex")}`;
  const folder = new HostFolder(recipe.home, id);
  const host = spawnHost(command, recipe, choice, folder);
  let failure: string | undefined;
  const ended = host.ended.then((how) => void (failure ??= how));

  async function release(): Promise<void> {
    host.release();
    if (recipe.shared) return;
    const deadline = setTimeout(host.kill, STOP_LIMIT_MS);
    await ended;
    clearTimeout(deadline);
  }

  while (failure === undefined) {
    const answer = await dial(folder, request).catch(async (error: unknown) => {
      await release();
      throw error;
    });
    if (typeof answer === "object") {
      if (recipe.shared) host.release();
      const close = () => {
        answer.socket.destroy();
        return release();
      };
      return { ...answer, folder, close };
    }
    if (performance.now() > deadline) {
      failure = `was not ready within ${recipe.startSeconds} s (DSH_BRIDGE_START_SECONDS)`;
      host.kill();
    }
    await sleep(POLL_MS);
  }
  await ended;
  folder.remove();
  throw bootError({ ...recipe, dsh: choice.dsh }, folder, failure);
}

function spawnHost(
  command: string[],
  recipe: Recipe,
  choice: Choice,
  folder: HostFolder,
): HostProcess {
  const { home, env, settings, shared, cacheDir } = recipe;
  const bootEnv: Variables = env.NODE_COMPILE_CACHE
    ? {}
    : { NODE_COMPILE_CACHE: compiledFolder(cacheDir) };
  const plan: HostPlan = {
    home,
    id: folder.id,
    shared,
    plugin: pluginFileIn(choice.home),
    settings,
    identity: digestOf(identityOf(recipe)),
    dsh: {
      version: choice.version,
      path: choice.dsh.path,
      notice: choice.notice,
      sharesHome: choice.homeUse === "shared",
    },
    bootVariables: Object.keys(bootEnv),
  };
  const trusted = trustedVariables({ env: hostEnvironment(home, env), home }) as Variables;
  const log = openSync(folder.log, "a", 0o600);
  try {
    return (shared ? spawnShared : spawnPrivate)([...command, "--profile", PROFILE_NAME], {
      cwd: neutralFolder(home),
      env: {
        ...withNodeFor(choice.dsh.path, trusted),
        ...ownTemp(folder),
        DSH_HOME: choice.home,
        ...bootEnv,
        [PLAN_VARIABLE]: JSON.stringify(plan),
      },
      log,
      onSpawn: (target) => recordBoot(folder, target),
    });
  } finally {
    closeSync(log);
  }
}

/**
 * No project's .env is there to abort the boot. dsh's Windows executable finds its native code only
 * while its working folder is on the system's drive.
 */
const neutralFolder = (home: string): string =>
  (process.platform === "win32" && process.env.SystemRoot) ||
  makePrivateFolderSync(bridgePath(home, "empty"));

/** dsh keeps the launch files of unconfined processes there, and sandboxed commands can write the shared one. */
const ownTemp = (folder: HostFolder): Variables =>
  process.platform === "win32" ? {} : { TMPDIR: makePrivateFolderSync(join(folder.path, "tmp")) };

function bootError({ dsh, env, home }: Recipe, folder: HostFolder, failure: string): BridgeError {
  if (isFull(home)) return new BridgeError("dsh_unavailable", diskIsFull(home));
  const output = tidyLog(folder.log, redactor(env))
    .replace(/^\s+at .*\n/gm, "")
    .trim()
    .slice(-QUOTED_LOG_LENGTH);
  const lines = [
    `dsh (${dsh.path}) ${failure}.`,
    output,
    `Check ${ownPatchFile(home)} and the plugins of that profile. The log is ${folder.log}`,
  ];
  return new BridgeError("dsh_unavailable", lines.filter(Boolean).join("\n"), { log: folder.log });
}
