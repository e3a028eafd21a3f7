import module from "node:module";
import { dshHome } from "../../dsh/api/home.ts";
import type { ParamsOf, ResultOf, ServiceName } from "../../host/services/index.ts";
import { CLI_FILE } from "../../package.ts";
import { diskIsFull, isNoSpace } from "../../support/disk.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { inScope, readSettings, withDefaults, type SettingFlags } from "../../support/settings.ts";
import { findDsh } from "../dsh/find.ts";
import { startFolder, withExtraPath } from "../dsh/path.ts";
import { cacheFolder, compiledFolder } from "../dsh/pinned.ts";
import { withProjectKeys, type Variables } from "./environment.ts";
import { joinGuest } from "./join-guest.ts";
import { joinHost, type HostConnection } from "./join.ts";
import type { Recipe } from "./recipe.ts";

/** Joins the host that these flags and this environment call for, starting it if need be. */
export async function connectToHost<Name extends ServiceName>(
  service: Name,
  params: ParamsOf<Name>,
  flags: SettingFlags,
  onProgress?: Recipe["onProgress"],
): Promise<HostConnection<Name>> {
  const given = readSettings(flags, process.env);
  const settings = withDefaults(given);
  const env = { ...withExtraPath(process.env, settings.extra_path) } as Variables;
  const home = dshHome(env);
  const cacheDir = cacheFolder(settings, env);
  const launch = {
    settings: { ...inScope("client", given) },
    env,
    // Whoever calls over HTTP may be working anywhere.
    cwd: service === "mcpHttp" ? undefined : startFolder(),
    command: [process.execPath, CLI_FILE],
    commandEnv: {
      ...(settings.dsh && { DSH_BRIDGE_DSH: settings.dsh }),
      DSH_BRIDGE_CACHE_DIR: cacheDir,
    },
  };
  const request = { service, params, launch };
  if (settings.profile !== undefined) return joinGuest(home, settings.profile, request);

  const recipe: Recipe = {
    home,
    dsh: findDsh(settings.dsh, home, cacheDir, env),
    env: withProjectKeys(env),
    settings: inScope("host", given),
    shared: settings.share,
    cacheDir,
    startSeconds: settings.start_seconds,
    onProgress,
  };
  try {
    const joined = await joinHost(recipe, request);
    if (joined) return joined;
    // Starting needs far more code than joining, and is far rarer. Node 20 has no cache for it.
    module.enableCompileCache?.(compiledFolder(cacheDir));
    return await (await import("./start.ts")).startOrJoinHost(recipe, request);
  } catch (error) {
    if (error instanceof BridgeError) throw error;
    if (isNoSpace(error)) {
      const { path = home } = error as NodeJS.ErrnoException;
      throw new BridgeError("dsh_unavailable", diskIsFull(path));
    }
    throw new BridgeError(
      "dsh_unavailable",
      `Could not start dsh: ${messageOf(error)}. Check that you can write to DSH_HOME (${home}) and DSH_BRIDGE_CACHE_DIR (${cacheDir}).`,
    );
  }
}

/** For a command with one question, which should leave no host behind. */
export async function askPrivateHost<Name extends ServiceName>(
  service: Name,
  params: ParamsOf<Name>,
  flags: SettingFlags,
): Promise<ResultOf<Name>> {
  const connection = await connectToHost(service, params, { ...flags, share: "false" });
  await connection.close();
  return connection.result;
}
