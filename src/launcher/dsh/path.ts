import { delimiter, dirname } from "node:path";
import { trustedEnvironment } from "../../dsh/sandbox/programs.ts";
import { findProgram } from "../../support/programs.ts";

/** The folder that we were started in, which an agent may be about to write. Undefined if it has been deleted. */
export function startFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}

/** For a program that we run outside the sandbox: without the folders that an agent can write. */
export const trustedVariables = ({
  env,
  home,
}: {
  env: NodeJS.ProcessEnv;
  home: string;
}): NodeJS.ProcessEnv => trustedEnvironment(env, home, startFolder());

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
