import { existsSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import spawn from "cross-spawn";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import { bridgePath } from "../../dsh/api/home.ts";
import { TESTED_DSH } from "../../dsh/api/version.ts";
import { SUPPORTED_DSH } from "../../package.ts";
import { BridgeError } from "../../support/errors.ts";
import { makePrivateFolderSync, readIfPresent } from "../../support/files.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { findProgram } from "../../support/programs.ts";
import type { Recipe } from "../hosts/recipe.ts";
import { installPinnedRuntime } from "./install.ts";

const UPGRADE = "Upgrade it with `npm install -g @deepseek-ai/dsh@latest`";

/** Installs the pinned runtime if that is the one to run, and refuses a dsh that is too old. Gives its version. */
export async function ensureUsable(recipe: Recipe): Promise<string> {
  const { dsh, home, cacheDir, env } = recipe;
  if (dsh.source === "pinned") {
    refuseOldHome(home);
    await installPinnedRuntime(cacheDir, env);
    return TESTED_DSH;
  }
  const checked = bridgePath(home, "checked-dsh");
  const identity = `${SUPPORTED_DSH} ${fingerprint(dsh.path)}`;
  const [known, knownVersion] = readIfPresent(checked)?.split("\n") ?? [];
  if (known === identity && knownVersion) return knownVersion;
  const version = dshVersion(recipe);
  if (!satisfies(version, SUPPORTED_DSH, { includePrerelease: true })) {
    throw new BridgeError(
      "dsh_unavailable",
      `${dsh.path} is dsh ${version}, and dsh-bridge needs ${SUPPORTED_DSH}. ${UPGRADE}, or set DSH_BRIDGE_DSH to a newer one.`,
    );
  }
  makePrivateFolderSync(dirname(checked));
  writeFileSync(checked, `${identity}\n${version}`);
  return version;
}

export function dshVersion({
  dsh,
  env,
  startSeconds,
}: Pick<Recipe, "dsh" | "env" | "startSeconds">): string {
  const { stdout, stderr, status, error } = spawn.sync(dsh.path, ["--version"], {
    env: withNodeOnPath(env),
    encoding: "utf8",
    timeout: Math.ceil(startSeconds * 1000),
    killSignal: "SIGKILL",
    windowsHide: true,
  });
  const version =
    status === 0 && coerce(stdout.trim().split("\n").at(-1), { includePrerelease: true });
  if (version) return version.version;
  const cause =
    error?.message ?? (`${stdout}${stderr}`.trim().slice(-1000) || `exit code ${status}`);
  throw new BridgeError(
    "dsh_unavailable",
    `\`${dsh.path} --version\` gave no version: ${cause}\nRepair that dsh, or set DSH_BRIDGE_DSH to one that works (${SUPPORTED_DSH}).`,
  );
}

/** npm's dsh starts with `#!/usr/bin/env node`, and an app started from the desktop may have no node on PATH. */
export function withNodeOnPath(env: Record<string, string>): Record<string, string> {
  if (process.platform === "win32" || findProgram("node", env)) return env;
  return { ...env, PATH: [env.PATH ?? "/usr/bin:/bin", dirname(process.execPath)].join(delimiter) };
}

/** A newer dsh converts these files in place, after which the user's own dsh 0.1 no longer starts. */
function refuseOldHome(home: string): void {
  const credentials = readIfPresent(join(home, ".credentials.yaml")) ?? "";
  const hasOldCredentials = /^\w+:/m.test(credentials) && !/^version:/m.test(credentials);
  if (!hasOldCredentials && !existsSync(join(home, "settings.yaml"))) return;
  throw new BridgeError(
    "dsh_unavailable",
    `${home} belongs to a dsh older than 0.2, which a newer one would lock out. ${UPGRADE} and set DSH_BRIDGE_DSH to its path, or set DSH_HOME to another folder.`,
  );
}
