import { NOT_SECRET_VARIABLE, SECRET_VARIABLE } from "../../generated/sandbox.gen.ts";
import { SETTINGS, type ClientSettings } from "../../generated/settings.gen.ts";

/** A switch such as USE_TOKEN=1 holds nothing to steal. */
const SWITCH = /^(|0|1|true|false|yes|no|on|off)$/i;

const isSecret = (name: string, value: string): boolean =>
  SECRET_VARIABLE.test(name) && !NOT_SECRET_VARIABLE.test(name) && !SWITCH.test(value);

/** The variables that an agent's commands may see. The HTTP token cannot be passed on. */
export function withoutSecrets(
  env: Record<string, string>,
  { pass_env: named = [] }: Pick<ClientSettings, "pass_env">,
): Record<string, string> {
  const tokenVariables: readonly string[] = SETTINGS.token.env;
  const isPassed = (name: string) => named.includes(name) && !tokenVariables.includes(name);
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => isPassed(name) || !isSecret(name, value)),
  );
}
