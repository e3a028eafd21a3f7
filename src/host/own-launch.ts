import { basename } from "node:path";
import type { Launch } from "../core/client.ts";
import type { SETTING_DEFAULTS, Settings } from "../generated/settings.gen.ts";
import { CLI_FILE } from "../package.ts";
import { inScope } from "../support/settings.ts";

/** From dsh's environment, or else the plugin's row, or else the defaults. */
export type ProfileSettings = Settings & Required<Pick<Settings, keyof typeof SETTING_DEFAULTS>>;

/** For a client that reaches the plugin directly. */
export function launchWithoutLauncher(settings: ProfileSettings): Launch {
  // dsh's own executables cannot run a script.
  const node = basename(process.execPath, ".exe") === "node" ? process.execPath : "node";
  return { settings: inScope("client", settings), env: {}, command: [node, CLI_FILE] };
}
