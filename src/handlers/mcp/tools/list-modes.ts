import { defaultPreset, dshDefaults, listPresets } from "../../../core/delegation/offer.ts";
import type { Handler } from "../route.ts";

export const listModes: Handler<"dsh_list_modes"> = async (_input, { caller }) => {
  const default_mode = dshDefaults(caller).preset;
  return {
    default_mode,
    mcp_default: defaultPreset(caller),
    modes: (await listPresets(caller)).map(({ value: id, name, description, broken }) => ({
      id,
      name,
      description,
      is_default: id === default_mode,
      available: !broken,
      broken,
    })),
    note: "A session's mode can change only until its first turn.",
  };
};
