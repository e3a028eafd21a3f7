import { dirname, join, resolve } from "node:path";
import { expandTilde } from "../../support/paths.ts";

/** The profile that launchers make and boot. */
export const PROFILE_NAME = "dsh-bridge";

/** dsh's own rule for finding its home. */
export function dshHome(env = process.env): string {
  const home = env.DSH_HOME?.trim() ? env.DSH_HOME : "~/.dsh";
  return usersHome(resolve(expandTilde(home)));
}

/** The home of the pinned dsh, where it may not run in the user's. */
export const separateHome = (home: string): string => join(home, "bridge", "pinned-home");

/** The user's home, given the one that a dsh runs in. */
export function usersHome(home: string): string {
  const above = dirname(dirname(home));
  return separateHome(above) === home ? above : home;
}

/** Where the bridge keeps its own files. */
export const bridgePath = (home: string, ...names: string[]): string =>
  join(usersHome(home), "bridge", ...names);

/** Agents cannot read it. Their searches skip it by name, so that is one that no project has. */
export const secretsFolder = (home: string): string => bridgePath(home, "dsh-bridge-secrets");

export const tokenFile = (home: string): string => join(secretsFolder(home), "mcp-token");
