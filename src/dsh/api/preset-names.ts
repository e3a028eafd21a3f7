import type { Choice } from "../../generated/events.gen.ts";
import type { PresetInfo } from "./context.ts";

/** dsh ships its own presets without a name or a description. */
const SHIPPED_PRESETS: Record<string, Omit<Choice, "value">> = {
  standard: { name: "Standard", description: "All of dsh's coding tools." },
  ptc: { name: "Code (PTC)", description: "The model writes code that calls the tools." },
  minimal: { name: "Minimal", description: "One persistent shell, and little else." },
  cordis: { name: "Cordis", description: "For building dsh plugins." },
};

export const presetChoice = ({ id, name, description }: PresetInfo): Choice => ({
  value: id,
  name: name ?? id,
  description,
  ...(!name && SHIPPED_PRESETS[id]),
});
