import { homedir } from "node:os";
import type { HostSettings } from "../../generated/settings.gen.ts";
import type { Identity } from "../../host/handshake.ts";
import { PLUGIN_FILE } from "../../package.ts";
import { readIfPresent } from "../../support/files.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { resolveLinksSync } from "../../support/paths.ts";
import type { Dsh } from "../dsh/find.ts";
import { configurationFiles } from "../profile/files.ts";
import { sharedVariables, type Variables } from "./environment.ts";

/** All that a launcher needs to start a host. */
export interface Recipe {
  home: string;
  dsh: Dsh;
  /** The client's whole environment. The host gets a part of it. */
  env: Variables;
  settings: HostSettings;
  shared: boolean;
  cacheDir: string;
  startSeconds: number;
  /** Gets short lines while dsh is installed or tried, which can take minutes. */
  onProgress?: (text: string) => void;
}

/** Equal for two launchers only if either's host would serve the other alike. `status` prints the keys. */
export function identityOf({ home, dsh, env, settings }: Recipe): Identity {
  return Object.fromEntries([
    ["the user", `${process.getuid?.()} ${env.HOME ?? homedir()}`],
    ["the dsh program", fingerprint(resolveLinksSync(dsh.path))],
    ["the copy of dsh-bridge", fingerprint(PLUGIN_FILE)],
    ...configurationFiles(home).map((file) => [`the file ${file}`, readIfPresent(file) ?? ""]),
    ...Object.entries(sharedVariables(home, env)).map(([name, value]) => [
      `the variable ${name}`,
      value,
    ]),
    ...Object.entries(settings).map(([key, value]) => [`the setting ${key}`, String(value)]),
  ]);
}
