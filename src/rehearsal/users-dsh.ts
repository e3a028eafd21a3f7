import { findDsh } from "../cli/dsh/find.ts";
import { installPinnedRuntime } from "../cli/dsh/install.ts";
import { cacheFolder } from "../cli/dsh/pinned.ts";
import { dshHome } from "../dsh/home.ts";
import { readSettings, withDefaults, type SettingFlags } from "../support/settings.ts";

/** The dsh that this shell would run. It is installed from here, where uv, pip and their mirrors are. */
export async function usersDsh(flags: SettingFlags) {
  const settings = withDefaults(readSettings(flags, process.env));
  const home = dshHome();
  const cacheDir = cacheFolder(settings);
  const dsh = findDsh(settings.dsh, home, cacheDir, process.env);
  if (dsh.source === "pinned") await installPinnedRuntime(cacheDir, process.env);
  return { dsh, home, cacheDir, startSeconds: settings.start_seconds };
}
