import { findDsh } from "../dsh/find.ts";
import { installPinnedRuntime } from "../dsh/install.ts";
import { cacheFolder } from "../dsh/pinned.ts";
import { withExtraPath } from "../hosts/environment.ts";
import { dshHome } from "../../dsh/api/home.ts";
import { readSettings, withDefaults, type SettingFlags } from "../../support/settings.ts";

/** The dsh that a launcher would run from this shell, and the environment that it would give it. */
export function findUsersDsh(flags: SettingFlags) {
  const settings = withDefaults(readSettings(flags, process.env));
  const env = withExtraPath(process.env, settings.extra_path);
  const home = dshHome();
  const cacheDir = cacheFolder(settings);
  const dsh = findDsh(settings.dsh, home, cacheDir, env);
  return { dsh, env, home, cacheDir, startSeconds: settings.start_seconds };
}

/** The same, installed if need be. That is done from here, where uv, pip and their mirrors are. */
export async function usersDsh(flags: SettingFlags) {
  const found = findUsersDsh(flags);
  if (found.dsh.source === "pinned") await installPinnedRuntime(found.cacheDir, found.env);
  return found;
}
