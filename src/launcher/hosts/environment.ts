import { statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { PLAN_VARIABLE } from "../../host/handshake.ts";
import { messageOf } from "../../support/errors.ts";
import { readIfPresent, readText } from "../../support/files.ts";
import { log } from "../../support/log.ts";
import { SECRET_NAME } from "../../support/secrets.ts";
import { readSettings, SETTING_VARIABLES } from "../../support/settings.ts";
import { appPatchFiles, profilePath, userPatchFiles } from "../profile/files.ts";
import { belongsToProvider, variablesReadByDsh } from "./dsh-variables.ts";

export type Variables = Record<string, string>;

/** Settings travel parsed, and dsh would misread DSH_PERMISSION_MODE. */
const isOurs = (name: string) =>
  name === PLAN_VARIABLE ||
  name === "DSH_HOME" ||
  name.startsWith("DSH_BRIDGE_") ||
  SETTING_VARIABLES.includes(name);

/** The names of the variables that dsh reads in this home, whether or not `env` has them. */
export function hostVariableNames(home: string, env: NodeJS.ProcessEnv): string[] {
  const files = [...userPatchFiles(home), ...appPatchFiles(home), ...bundlePatchFiles(home)];
  const configuration = files.map((file) => readIfPresent(file) ?? "").join("\n");
  const added = readSettings({}, env).host_variables?.match(/\w+/g) ?? [];
  const names = [...variablesReadByDsh(configuration, Object.keys(env)), ...added];
  return names.filter((name) => !isOurs(name));
}

/** What every client of a host agrees on. An empty variable counts as none. */
export function sharedVariables(home: string, env: Variables): Variables {
  const names = new Set(hostVariableNames(home, env));
  return pick(env, (name) => env[name] !== "" && names.has(spelled(name)));
}

/**
 * What a host starts with. Version managers and plugins may need any ordinary variable, but a key
 * that its other clients need not have must never serve them. Commands inherit none of this.
 */
export function hostEnvironment(home: string, env: Variables): Variables {
  const read = new Set(hostVariableNames(home, env));
  const isOrdinary = (name: string) =>
    !isOurs(name) && !read.has(name) && !SECRET_NAME.test(name) && !belongsToProvider(name);
  const ordinary = pick(env, (name) => isOrdinary(spelled(name)));
  return { ...ordinary, ...sharedVariables(home, env), DSH_HOME: home };
}

/** dsh would read the project's .env itself, but refuses to boot over ordinary names such as EDITOR. */
export function withProjectKeys(env: Variables): Variables {
  try {
    // Python projects have a folder of that name, and secret managers a pipe.
    if (!statSync(".env", { throwIfNoEntry: false })?.isFile()) return env;
    const ofProject = parseEnv(readText(".env")) as Variables;
    return { ...env, ...pick(ofProject, (name) => name.endsWith("_API_KEY") && !env[name]) };
  } catch (error) {
    log(`Ignoring the project's .env: ${messageOf(error)}`);
    return env;
  }
}

/** The patches of the bundles that the user has added to our profile. */
function bundlePatchFiles(home: string): string[] {
  try {
    const { dependencies } = JSON.parse(readText(profilePath(home, "package.json"))) as {
      dependencies: object;
    };
    const modules = profilePath(home, "node_modules");
    return Object.keys(dependencies).map((name) => join(modules, name, "cordis.patch.yml"));
  } catch {
    // The profile is made or repaired before a host starts.
    return [];
  }
}

/** Windows ignores the case of a name. */
const spelled = (name: string) => (process.platform === "win32" ? name.toUpperCase() : name);

const pick = (env: Variables, isWanted: (name: string) => boolean): Variables =>
  Object.fromEntries(Object.entries(env).filter(([name]) => isWanted(name)));
