import { createHash } from "node:crypto";
import type { HostSettings } from "../../generated/settings.gen.ts";
import { PLUGIN_FILE } from "../../package.ts";
import { readIfPresent } from "../../support/files.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import type { Dsh } from "../dsh/find.ts";
import { configurationFiles } from "../profile/files.ts";

/** All that a launcher needs to start a host. */
export interface Recipe {
  home: string;
  dsh: Dsh;
  env: Record<string, string>;
  settings: HostSettings;
  shared: boolean;
  cacheDir: string;
  startSeconds: number;
}

/** Equal for two launchers only if they would start identical hosts. A shared host's id starts with it. */
export function hostKey({ home, dsh, env, settings }: Recipe): string {
  const identity = [
    process.getuid?.(),
    fingerprint(dsh.path),
    fingerprint(PLUGIN_FILE),
    configurationFiles(home).map(readIfPresent),
    Object.entries(env).sort(),
    settings,
  ];
  return createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 16);
}
