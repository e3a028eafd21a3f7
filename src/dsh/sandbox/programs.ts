// PATH often names a folder of the project, such as .venv/bin. An agent can put any program there,
// so whatever runs outside the sandbox is looked up without such folders.
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { SEARCH_PATH_VARIABLES } from "../../generated/sandbox.gen.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { findProgram } from "../../support/programs.ts";
import { shortDigest } from "../../support/digest.ts";
import { bridgePath } from "../api/home.ts";
import {
  ancestry,
  reservedFolderOf,
  systemFolders,
  tempFolders,
  userHome,
  type Variables,
} from "./places.ts";

/** A file name that stands for a folder. */
export const keyOf = (folder: string): string => shortDigest(folder, 24);

const markOf = (home: string, folder: string) => bridgePath(home, "writable", keyOf(folder));

/** Leaves an empty file, so that later launches distrust the folder too. Call it before any write. */
export function markWritable(home: string, folder: string): void {
  if (isInOwnWorkFolder(home, folder) || existsSync(markOf(home, folder))) return;
  makePrivateFolderSync(bridgePath(home, "writable"));
  writeFileSync(markOf(home, folder), "");
}

/** The bridge's own folders in which agents write. */
const isInOwnWorkFolder = (home: string, path: string): boolean =>
  ["caches", "isolated"].some((name) =>
    isWithin(join(resolveLinksSync(bridgePath(home)), name), path),
  );

/**
 * Gives a test of whether an agent can write a path, or once could. `project` is the folder that
 * a launcher was started in, which is about to become a workspace.
 */
function writableTest(env: Variables, home: string, project?: string) {
  const known = new Map(tempFolders(env).map((folder) => [folder, true]));
  const started = project && resolveLinksSync(project);
  // Desktop apps start their servers in the home folder, or in one of the system's.
  const isProject =
    started &&
    !isWithin(started, userHome()) &&
    !systemFolders().includes(reservedFolderOf(started) ?? "");
  if (isProject) known.set(started, true);
  const isMarked = (folder: string): boolean => {
    if (!known.has(folder)) known.set(folder, existsSync(markOf(home, folder)));
    return known.get(folder)!;
  };
  const isCovered = (path: string): boolean => {
    const reserved = reservedFolderOf(path);
    return ancestry(path).some(
      (folder) => (!reserved || isWithin(reserved, folder)) && isMarked(folder),
    );
  };
  return (path: string): boolean => {
    // A relative entry, or an empty one, is looked up in whichever folder a command runs in.
    if (!isAbsolute(path)) return true;
    const real = resolveLinksSync(path);
    return isInOwnWorkFolder(home, real) || isCovered(real) || isCovered(resolve(path));
  };
}

/** `env` for a program that runs outside the sandbox. `home` is dsh's home. */
export function trustedEnvironment<Env extends Variables>(
  env: Env,
  home: string,
  project?: string,
): Env {
  const isWritable = writableTest(env, home, project);
  const entries = Object.entries(env).flatMap(([name, value]) => {
    if (!value || !SEARCH_PATH_VARIABLES.includes(name.toUpperCase())) return [[name, value]];
    const kept = value.split(delimiter).filter((entry) => !isWritable(entry));
    return kept.length > 0 ? [[name, kept.join(delimiter)]] : [];
  });
  return Object.fromEntries(entries) as Env;
}

/** Finds a program by its bare name. A link into a project, as `npm link` makes, does not count. */
export function findTrustedProgram(
  name: string,
  env: Variables,
  home: string,
  project?: string,
): string | undefined {
  const isWritable = writableTest(env, home, project);
  for (const folder of (env.PATH ?? env.Path ?? "").split(delimiter)) {
    // With a folder in the name, Windows does not try the current folder first.
    const found = isAbsolute(folder) && findProgram(join(folder, name), {});
    if (found && !isWritable(found)) return found;
  }
  return undefined;
}
