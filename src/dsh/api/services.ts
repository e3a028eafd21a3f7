import type { OptionalService, Services } from "../../generated/dsh/services.gen.ts";
import { GUARDS, NEEDS, OPTIONAL_SERVICES } from "../../generated/dsh/surface.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import type { DshContext } from "./context.ts";
import { hasNoPresets, withoutPresets } from "./no-presets.ts";
import { versionOf } from "./version.ts";

export type RequiredServices = Omit<Services, OptionalService>;

type LookUp = (service: string) => unknown;

/** The start-up check. The result looks each service up on use, since dsh replaces one when its settings change. */
export function requireServices(ctx: DshContext): RequiredServices {
  const standIns: Record<string, unknown> = hasNoPresets(ctx)
    ? { agentPresets: withoutPresets(ctx) }
    : {};
  const lookUp: LookUp = (name) => standIns[name] ?? ctx.get(name);
  const missing = missingOf([...NEEDS, ...GUARDS], lookUp);
  if (missing.length > 0) {
    throw new BridgeError(
      "dsh_unavailable",
      `dsh ${versionOf(ctx)} lacks what the bridge needs: ${missing.join(", ")}. ` +
        "Enable any row that your cordis.patch.yml turns off, or upgrade dsh-bridge.",
      { missing },
    );
  }
  return new Proxy({} as RequiredServices, { get: (_, name: string) => lookUp(name) });
}

/** Names the `rows` that dsh does not have in any of their forms. A missing service is named once. */
export function missingOf(rows: string[][], lookUp: LookUp): string[] {
  function lack(row: string): string | undefined {
    const [name = "", key] = row.split(".");
    const service = lookUp(name) as Record<string, unknown> | undefined;
    if (!service) return OPTIONAL_SERVICES.includes(name) ? undefined : name;
    return key !== undefined && service[key] === undefined ? row : undefined;
  }
  const lacking = rows.map((forms) => forms.map(lack)).filter((lacks) => lacks.every(Boolean));
  return [...new Set(lacking.map(([first]) => first!))];
}
