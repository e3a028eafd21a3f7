import { join } from "node:path";
import { findTrustedProgram } from "../../dsh/sandbox/programs.ts";
import { BridgeError } from "../../support/errors.ts";
import { findProgram } from "../../support/programs.ts";
import { startFolder } from "./path.ts";
import { executableIn, pinnedFolder } from "./pinned.ts";

export interface Dsh {
  path: string;
  /** The pinned dsh may not be installed yet, or only as the unpacked copy beside `path`. */
  source: "setting" | "path" | "home" | "pinned";
}

/** What choosing and installing a dsh go by. */
export interface Situation {
  /** The dsh that was found. */
  dsh: Dsh;
  /** The user's `$DSH_HOME`. */
  home: string;
  env: NodeJS.ProcessEnv;
  cacheDir: string;
  startSeconds: number;
  /** Told of an install or a trial, which the user has to wait for. By default it goes to stderr. */
  onProgress?: ((text: string) => void) | undefined;
}

/** The value of the setting `dsh` that names the pinned one. */
export const PINNED = "pinned";

export const pinnedDsh = (cacheDir: string): Dsh => ({
  path: executableIn(pinnedFolder(cacheDir)),
  source: "pinned",
});

/** Only looks at the disk, since every launch waits for it. */
export function findDsh(
  configured: string | undefined,
  home: string,
  cacheDir: string,
  env: NodeJS.ProcessEnv,
): Dsh {
  if (configured === PINNED) return pinnedDsh(cacheDir);
  if (configured !== undefined) {
    const path = findProgram(configured, env);
    if (path) return { path, source: "setting" };
    throw new BridgeError(
      "dsh_unavailable",
      `There is no executable at ${configured}. Correct --dsh, DSH_BRIDGE_DSH or DSH_ACP_PASEO_DSH, or remove it to let dsh-bridge find or install dsh.`,
    );
  }
  const onPath = findTrustedProgram("dsh", env, home, startFolder());
  if (onPath) return { path: onPath, source: "path" };
  const inHome = findProgram(join(home, "source", "current", "bin", "dsh"), env);
  if (inHome) return { path: inHome, source: "home" };
  return pinnedDsh(cacheDir);
}
