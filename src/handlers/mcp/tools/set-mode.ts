import type { Handler } from "../route.ts";

export const setMode: Handler<"dsh_set_mode"> = ({ session_id, mode }, { caller }) =>
  caller.act(session_id, async ({ settings, ledger }) => {
    const previous = settings.choices.preset;
    await settings.setPreset(mode);
    return {
      session_id,
      previous,
      selected: settings.choices.preset,
      locked: ledger.turns.length > 0,
      note: "The first turn locks the mode.",
    };
  });
