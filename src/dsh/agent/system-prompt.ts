import { BridgeError } from "../../support/errors.ts";
import type { RawAgent } from "../api/context.ts";

const name = "dsh-bridge:client";
/** After all of dsh's own sections. */
const order = 1_000_000;

const applied = new WeakMap<RawAgent, { text: string; remove(): void }>();

/** Adds a client's instructions to the agent's system prompt, in place of any earlier ones. */
export async function useSystemPrompt(agent: RawAgent, text = ""): Promise<void> {
  const before = applied.get(agent);
  if ((before?.text ?? "") === text) return;
  before?.remove();
  applied.delete(agent);
  if (!text) return;
  const service = agent.ctx.get("systemPrompt");
  if (!service?.section || !service.assemble) {
    throw new BridgeError(
      "unsupported_content",
      "This dsh takes no systemPrompt. Start a session without one.",
    );
  }
  const remove = service.section({ name, order, text, interpolate: false });
  applied.set(agent, { text, remove });
  const { sections } = await service.assemble({ scope: agent, agent });
  if (sections.some((section) => section.name === name)) return;
  // The minimal preset's system prompt is fixed, so there the text goes with the conversation.
  remove();
  applied.set(agent, {
    text,
    remove: service.context({ name, order, text: () => text, interpolate: false, required: true }),
  });
}
