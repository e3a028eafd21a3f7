import { join } from "node:path";
import { BridgeError } from "../../support/errors.ts";
import { findProgram } from "../../support/programs.ts";
import { executableIn, pinnedFolder } from "./pinned.ts";

export interface Dsh {
  path: string;
  /** The pinned runtime may not be installed yet. */
  source: "setting" | "path" | "home" | "pinned";
}

/** Only looks at the disk, since every launch waits for it. */
export function findDsh(
  configured: string | undefined,
  home: string,
  cacheDir: string,
  env: NodeJS.ProcessEnv,
): Dsh {
  if (configured !== undefined) {
    const path = findProgram(configured, env);
    if (path) return { path, source: "setting" };
    throw new BridgeError(
      "dsh_unavailable",
      `There is no executable at ${configured}. Correct --dsh, DSH_BRIDGE_DSH or DSH_ACP_PASEO_DSH, or remove it to let dsh-bridge find or install dsh.`,
    );
  }
  const onPath = findProgram("dsh", env);
  if (onPath) return { path: onPath, source: "path" };
  const inHome = findProgram(join(home, "source", "current", "bin", "dsh"), env);
  if (inHome) return { path: inHome, source: "home" };
  return { path: executableIn(pinnedFolder(cacheDir)), source: "pinned" };
}
