import type { Services } from "../../generated/dsh/services.gen.ts";
import type { DshContext } from "./context.ts";

/** dsh's base bundle has nearly the tools of this preset, and other profiles reopen its sessions with it. */
const ONLY_PRESET = { id: "standard" };

/** Whether every agent gets its tools from the profile itself, as over dsh's base bundle alone. */
export const hasNoPresets = (ctx: DshContext): boolean =>
  !ctx.get("agentPresets") && ["read", "bash", "pwsh"].some((name) => ctx.get("tools")?.get(name));

/** Stands in for the preset registry in such a profile. */
export const withoutPresets = (ctx: DshContext): Services["agentPresets"] => ({
  defaultId: ONLY_PRESET.id,
  list: async () => [ONLY_PRESET],
  register: async () => async () => {},
  select: async (_agent, id) => id,
  async acquireScope(id) {
    if (id !== ONLY_PRESET.id) throw new Error(`Unknown agent preset: ${id}`);
    return { key: undefined, async [Symbol.asyncDispose]() {} };
  },
  serviceFor: (_agent, name) => ctx.get(name),
  async mount(agentCtx) {
    // The base bundle leaves this tool to apps, since it takes one to answer.
    if (!ctx.get("tools")?.get("ask_user_question")) {
      await agentCtx.plugin(await import("@deepseek-ai/dsh-tool-ask-user"));
    }
  },
});
