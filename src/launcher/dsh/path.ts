import { delimiter, dirname } from "node:path";
import { findProgram } from "../../support/programs.ts";

/** Windows may spell it `Path`. */
const pathName = (env: NodeJS.ProcessEnv) =>
  Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";

export function withExtraPath(
  env: NodeJS.ProcessEnv,
  extra: string | undefined,
): NodeJS.ProcessEnv {
  if (extra === undefined) return env;
  const name = pathName(env);
  const folders = [env[name], extra].flatMap((list) => (list ? list.split(delimiter) : []));
  return { ...env, [name]: [...new Set(folders)].join(delimiter) };
}

/**
 * npm's dsh runs on the first `node` on PATH, and needs a recent one. The one that it was installed
 * with lies beside it. An app started from the desktop may have an older one on PATH, or none.
 */
export function withNodeFor<Env extends NodeJS.ProcessEnv>(dsh: string, env: Env): Env {
  const name = pathName(env);
  const path = env[name] ?? (process.platform === "win32" ? "" : "/usr/bin:/bin");
  const found = findProgram("node", env);
  const beside = findProgram("node", { PATH: dirname(dsh) });
  if (beside && beside !== found) return { ...env, [name]: dirname(dsh) + delimiter + path };
  return found ? env : { ...env, [name]: path + delimiter + dirname(process.execPath) };
}
