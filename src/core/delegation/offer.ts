// What a caller may pick for a session, and what it gets if it picks nothing.
import { presetChoice } from "../../dsh/api/preset-names.ts";
import type { Choice, ModelSelection } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { defaultChoices, selectionOf, type Choices } from "../session/choices.ts";
import {
  availableModes,
  checkMode,
  levelOf,
  modeOf,
  sandboxOf,
  withMode,
  type Level,
} from "../policy/modes.ts";
import { presetId } from "../session/settings.ts";
import type { Session } from "../session/session.ts";
import type { Caller } from "./caller.ts";

export interface ModelOptions {
  model?: string;
  provider?: string;
  effort?: string;
}

export const defaultPreset = ({ settings }: Caller): string =>
  presetId(settings.preset ?? "standard");

/** Not dsh's own default, which its user may have raised for sessions that they watch. */
const baseLevel = ({ ceiling }: Caller): string =>
  ceiling.objection("workspace-write") ? "read-only" : "workspace-write";

export const defaultMode = (caller: Caller): string =>
  caller.settings.permission_mode ?? baseLevel(caller);

export const dshDefaults = ({ bridge }: Caller): Choices => defaultChoices(bridge.services);

/** The choices that a new session would have in this mode. */
export const choicesIn = (caller: Caller, mode: string): Choices =>
  withMode({ ...dshDefaults(caller), permission: baseLevel(caller) }, mode);

export function permissionOf({ bridge }: Caller, choices: Choices): Level & { preset: string } {
  const { dsh } = bridge.services;
  const { approval } = levelOf(dsh, choices.permission);
  return { preset: modeOf(choices), sandbox: sandboxOf(dsh, choices), approval };
}

export async function listPresets({ bridge }: Caller): Promise<(Choice & { broken?: string })[]> {
  const presets = await bridge.services.dsh.presets.list();
  return presets.map((preset) => ({ ...presetChoice(preset), broken: preset.broken }));
}

export async function listModes(
  caller: Caller,
): Promise<(Choice & Level & { allowed: boolean })[]> {
  const modes = await availableModes(caller.bridge.services.dsh, defaultPreset(caller));
  return modes.map((mode) => {
    const choices = choicesIn(caller, mode.value);
    const { sandbox, approval } = permissionOf(caller, choices);
    return { ...mode, sandbox, approval, allowed: !caller.ceiling.objection(choices.permission) };
  });
}

/** The check is on the level beneath the mode, which is what an approved plan gives back. */
export async function setMode(caller: Caller, session: Session, mode: string): Promise<void> {
  const { choices } = session.settings;
  await checkMode(caller.bridge.services.dsh, choices.preset, mode);
  caller.ceiling.check(withMode(choices, mode).permission, session.writableFolders);
  await session.settings.setMode(mode);
}

/** `current` stands in for a model that is not named. By default it is the launcher's, or dsh's. */
export async function chooseModel(
  { bridge: { models }, settings }: Caller,
  { model, provider, effort }: ModelOptions,
  current?: ModelSelection,
): Promise<ModelSelection> {
  if (provider !== undefined && model === undefined) {
    throw new BridgeError("invalid_params", "provider needs model as well.");
  }
  const chosen =
    model === undefined
      ? (current ?? (await models.configured(settings)))
      : await models.find(model, provider, current?.provider ?? settings.provider);
  if (effort === undefined) return chosen;
  await models.checkEffort(chosen, effort);
  return selectionOf({ ...chosen, reasoningEffort: effort });
}
