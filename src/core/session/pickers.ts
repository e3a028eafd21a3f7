import { presetChoice } from "../../dsh/api/preset-names.ts";
import type {
  BridgePickersData,
  Choice,
  ModelSelection,
  Picker,
} from "../../generated/events.gen.ts";
import type { Choices } from "./choices.ts";
import type { CoreServices } from "./services.ts";
import { modelKey } from "../models/model-names.ts";
import type { Models } from "../models/models.ts";
import { availableModes, modeOf } from "../policy/modes.ts";

/** The thought level that sends none, and so leaves the choice to the provider. */
export const PROVIDER_DEFAULT = "provider-default";

export async function pickersOf(
  { dsh, models }: CoreServices,
  choices: Choices,
  isPresetLocked: boolean,
): Promise<BridgePickersData> {
  const presets = isPresetLocked ? [] : await dsh.presets.list();
  const presetChoices = presets.filter(({ broken }) => !broken).map(presetChoice);
  // A stored session may name a preset that has since gone. It can still be read.
  const modes = await availableModes(dsh, choices.preset).catch(() => []);
  return {
    mode: picker(modeOf(choices), modes),
    model: await modelPicker(models, choices.model),
    effort: await effortPicker(models, choices.model),
    preset: isPresetLocked ? undefined : picker(choices.preset, presetChoices),
  };
}

/** A client needs the current value among the choices, even when it could not be picked again. */
function picker(current: string, choices: Choice[], currentName = current): Picker {
  const isListed = choices.some(({ value }) => value === current);
  return {
    current,
    choices: isListed ? choices : [{ value: current, name: currentName }, ...choices],
  };
}

async function modelPicker(models: Models, selection: ModelSelection): Promise<Picker> {
  const all = await models.list();
  const hasManyProviders = all.some(({ provider }) => provider !== all[0]?.provider);
  const choices = all.map((model) => ({
    value: modelKey(model),
    name: hasManyProviders ? `${model.name} (${model.providerName})` : model.name,
    description: model.description,
  }));
  return picker(modelKey(selection), choices, selection.model);
}

async function effortPicker(
  models: Models,
  selection: ModelSelection,
): Promise<Picker | undefined> {
  const { reasoning } = await models.describe(selection);
  if (!reasoning?.efforts.length) return undefined;
  const choices: Choice[] = reasoning.efforts.map(({ id, name, description }) => ({
    value: id,
    name,
    description,
  }));
  if (!reasoning.defaultEffort) {
    choices.unshift({ value: PROVIDER_DEFAULT, name: "Provider default" });
  }
  return picker(selection.reasoningEffort ?? reasoning.defaultEffort ?? PROVIDER_DEFAULT, choices);
}
