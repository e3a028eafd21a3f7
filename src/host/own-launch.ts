import { basename } from "node:path";
import type { Launch } from "../core/run/client.ts";
import { CLI_FILE } from "../package.ts";
import { inScope, type DefaultedSettings } from "../support/settings.ts";

/** For a client that reaches the plugin directly. */
export function launchWithoutLauncher(settings: DefaultedSettings): Launch {
  // dsh's own executables cannot run a script.
  const node = basename(process.execPath, ".exe") === "node" ? process.execPath : "node";
  return {
    settings: inScope("client", settings),
    env: { ...process.env } as Launch["env"],
    command: [node, CLI_FILE],
  };
}
