import { SUPPORTED_DSH } from "../../package.ts";
import { BridgeError } from "../../support/errors.ts";
import type { DshContext, Services } from "./context.ts";
import { hasNoPresets, withoutPresets } from "./no-presets.ts";

/** Each service that the bridge cannot do without, with the methods that it calls. */
const REQUIRED = {
  agents: ["create", "resume", "get", "currentInitiator"],
  agentDefaultModel: ["currentSelection"],
  agentPresets: ["list", "register", "mount", "select", "acquireScope", "serviceFor"],
  approval: ["request"],
  attachments: ["admitPromptContent", "readImage"],
  commands: ["list", "execute"],
  credentials: ["describe", "set", "unset"],
  fs: ["writeText", "editText"],
  jobs: ["list", "readAt"],
  llm: ["listProviders", "listModels", "resolveModelInfo"],
  permissionPresets: ["resolve", "set"],
  profileContext: [],
  sandbox: ["confine"],
  sandboxPolicy: ["resolve"],
  sessionPersistence: ["list", "stat", "open"],
  sessionProjections: ["snapshot"],
  sessionQuery: ["observeSession"],
  sessionTitle: ["rename"],
  sessions: ["flush"],
  skills: ["list"],
  subagents: ["waitForChildren", "drainChildren", "drainDescendants"],
  subprocess: ["spawn"],
} satisfies Partial<Record<keyof Services, string[]>>;

export type RequiredServices = Pick<Services, keyof typeof REQUIRED>;

/** Looks each service up on use, since dsh replaces one when its settings change. */
export function requireServices(ctx: DshContext): RequiredServices {
  const standIns: Record<string, unknown> = hasNoPresets(ctx)
    ? { agentPresets: withoutPresets(ctx) }
    : {};
  const lookUp = (name: string) => standIns[name] ?? ctx.get(name);
  const missing = Object.entries(REQUIRED).flatMap(([name, methods]: [string, string[]]) => {
    const service = lookUp(name) as Record<string, unknown> | undefined;
    if (!service) return name;
    return methods
      .filter((key) => typeof service[key] !== "function")
      .map((key) => `${name}.${key}`);
  });
  if (missing.length > 0) {
    throw new BridgeError(
      "dsh_unavailable",
      `This dsh lacks what the bridge needs: ${missing.join(", ")}. dsh-bridge supports dsh ` +
        `${SUPPORTED_DSH}. Enable any row that your cordis.patch.yml turns off, or upgrade dsh-bridge.`,
      { missing },
    );
  }
  return new Proxy({} as RequiredServices, { get: (_, name: string) => lookUp(name) });
}
