import { focusCompaction } from "../../../dsh/agent/compaction.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = async (focus, { services, session, signal }) => {
  const { preset } = session.settings.choices;
  if (!(await services.dsh.presets.commands(preset)).some(({ name }) => name === "compact")) {
    throw new Error(`The preset ${preset} cannot compact. Start a new session to free context.`);
  }
  if (focus) {
    const unfocus = focusCompaction(session.id, focus.toWellFormed());
    const end = () => {
      unfocus();
      removeHooks();
    };
    const removeHooks = session.hooks.add({ beforeOutcome: end, onClose: end });
    signal.addEventListener("abort", end);
  }
  return { forward: "/compact" };
};
