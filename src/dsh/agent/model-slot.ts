import { installModelSelection } from "@deepseek-ai/dsh-agent";
import type { ModelSelection } from "../../generated/events.gen.ts";
import type { DshContext, ModelSlot, RawAgent } from "../api/context.ts";

/** Where an agent's model is chosen, without touching the user's default. Call it once for each agent. */
export function modelSlotOf(ctx: DshContext, agent: RawAgent): ModelSlot {
  // From dsh 0.2.2, where `installModelSelection` still exists but selects nothing.
  if (agent.model) return agent.model;

  // A second selection would silently override the page's, so share that one.
  const page = ctx.get("sessionController")?.agents;
  if (page) {
    const selection = page.selectionFor(agent);
    return {
      current: () => selection.current,
      select: (model) => page.selectForNextRequest(agent, model),
    };
  }

  const selection: { current: ModelSelection | undefined } = { current: undefined };
  installModelSelection(agent.ctx, selection);
  return { current: () => selection.current, select: (model) => void (selection.current = model) };
}
