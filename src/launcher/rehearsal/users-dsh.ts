import { findDsh, type Situation } from "../dsh/find.ts";
import { cacheFolder } from "../dsh/pinned.ts";
import { withExtraPath } from "../dsh/path.ts";
import { dshHome } from "../../dsh/api/home.ts";
import { readSettings, withDefaults, type SettingFlags } from "../../support/settings.ts";

/** The dsh that a launcher would run from this shell, and the environment that it would give it. */
export function findUsersDsh(flags: SettingFlags): Situation {
  const settings = withDefaults(readSettings(flags, process.env));
  const env = withExtraPath(process.env, settings.extra_path);
  const home = dshHome();
  const cacheDir = cacheFolder(settings);
  const dsh = findDsh(settings.dsh, home, cacheDir, env);
  return { dsh, env, home, cacheDir, startSeconds: settings.start_seconds };
}
