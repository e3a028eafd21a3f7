import { resolve } from "node:path";
import which from "which";

export function findProgram(command: string, env: NodeJS.ProcessEnv): string | undefined {
  const found = which.sync(command, { nothrow: true, path: env.PATH ?? env.Path ?? "" });
  return found === null ? undefined : resolve(found);
}
