import type { Bridge } from "../../core/bridge.ts";
import { modelKey } from "../../core/models/model-names.ts";
import type { Session } from "../../core/session/session.ts";
import type { LoadSessionResponse, SessionConfigOption } from "../../generated/acp/types.gen.ts";
import type { BridgePickersData } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";

/** Paseo finds a picker by its category, and Zed shows them in this order. */
const OPTIONS = [
  { picker: "mode", id: "mode", name: "Mode", category: "mode" },
  { picker: "model", id: "model", name: "Model", category: "model" },
  { picker: "effort", id: "thought_level", name: "Thinking", category: "thought_level" },
  { picker: "preset", id: "preset", name: "Preset", category: "_preset" },
] as const;

export function configOptionsOf(pickers: BridgePickersData): SessionConfigOption[] {
  return OPTIONS.flatMap(({ picker, ...option }) => {
    const state = pickers[picker];
    return state
      ? { ...option, type: "select", currentValue: state.current, options: state.choices }
      : [];
  });
}

/** One state in three forms: Zed hides `modes` once there are config options, and Paseo prefers them. */
export function pickerFields(pickers: BridgePickersData): LoadSessionResponse {
  const { mode, model } = pickers;
  return {
    configOptions: configOptionsOf(pickers),
    modes: {
      currentModeId: mode.current,
      availableModes: mode.choices.map(({ value, ...rest }) => ({ id: value, ...rest })),
    },
    models: {
      currentModelId: model.current,
      availableModels: model.choices.map(({ value, ...rest }) => ({ modelId: value, ...rest })),
    },
  };
}

export async function setPicker(
  bridge: Bridge,
  { settings }: Session,
  id: string,
  value: string | boolean,
): Promise<void> {
  // `permission` is what an older bridge called the mode, and editors keep it among their defaults.
  const option = OPTIONS.find((candidate) => candidate.id === (id === "permission" ? "mode" : id));
  if (!option) {
    throw new BridgeError(
      "invalid_params",
      `There is no option "${clip(id, 80)}". Pick one of: ${OPTIONS.map((known) => known.id).join(", ")}.`,
    );
  }
  if (typeof value !== "string") {
    throw new BridgeError(
      "invalid_params",
      `The option "${id}" takes one of its listed values, not a boolean.`,
    );
  }
  switch (option.picker) {
    case "mode":
      return settings.setMode(value);
    case "effort":
      return settings.setEffort(value);
    case "preset":
      return settings.setPreset(value);
    case "model":
      // Without a key the current model is listed by no provider, yet Paseo sends it back.
      if (value !== modelKey(settings.choices.model)) {
        await settings.setModel(await bridge.models.find(value), { keepsEffort: true });
      }
  }
}
