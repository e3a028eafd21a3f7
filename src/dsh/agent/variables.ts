import { join } from "node:path";
import { parseEnv } from "node:util";
import { readIfPresent } from "../../support/files.ts";
import { withoutSecrets } from "../sandbox/secrets.ts";

export type Variables = Record<string, string>;

/** What a run's processes start with: its client's variables, over those in the home's .env. */
export function variablesOf(home: string, ofRun: Variables): Variables {
  const ofHome = parseEnv(readIfPresent(join(home, ".env")) ?? "") as Variables;
  const all = Object.entries({ ...withoutSecrets(ofHome, {}), ...ofRun });
  // dsh sets its own names afresh for each command.
  return Object.fromEntries(all.filter(([name]) => !/^DSH_/i.test(name)));
}

/** dsh lays a process's variables over its own. This overlay leaves only `variables`: undefined unsets. */
export function exactly(variables: Partial<Variables>): Partial<Variables> {
  const own = Object.keys(process.env);
  // Windows ignores case, and of two spellings of one name Node keeps either.
  const spelled = (name: string) =>
    (process.platform === "win32" && own.find((one) => one.toUpperCase() === name.toUpperCase())) ||
    name;
  return Object.fromEntries([
    ...own.map((name) => [name, undefined]),
    ...Object.entries(variables).map(([name, value]) => [spelled(name), value]),
  ]);
}
