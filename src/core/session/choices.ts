import type { ModelSelection, SessionEvent } from "../../generated/events.gen.ts";
import type { CoreServices } from "./services.ts";
import type { Choices } from "../../generated/stored/session-record.gen.ts";

export type { Choices };

/** Follows a change that dsh logged. The same object comes back if the event changes nothing. */
export function afterEvent(choices: Choices, { type, data }: SessionEvent): Choices {
  switch (type) {
    case "permission/preset":
      if (data.preset === choices.permission) return choices;
      return { ...choices, permission: data.preset, asksFirst: false };
    case "command/run":
      // `ask` is dsh's `workspace-write`, so dsh logs no change for this.
      if (data.name !== "permission" || data.args?.trim() !== choices.permission) return choices;
      return { ...choices, asksFirst: false };
    case "plan/mode":
      return data.active === choices.isPlanning ? choices : { ...choices, isPlanning: data.active };
    case "agent-preset/selected":
      return { ...choices, preset: data.agentPreset };
    case "model/selection":
      return { ...choices, model: selectionOf(data) };
    default:
      return choices;
  }
}

/** The same for a stretch of the log that another process wrote, where requests show its model. */
export function afterStoredEvent(choices: Choices, event: SessionEvent): Choices {
  if (event.type !== "request/header") return afterEvent(choices, event);
  const { config, adapterDefaults } = event.data.header;
  const reasoningEffort = adapterDefaults?.reasoningEffort ? undefined : config.reasoningEffort;
  return { ...choices, model: selectionOf({ ...config, reasoningEffort }) };
}

/** dsh refuses to log a field that is undefined. */
export const selectionOf = ({ provider, model, reasoningEffort }: ModelSelection): ModelSelection =>
  reasoningEffort === undefined ? { provider, model } : { provider, model, reasoningEffort };

/** For a session that has neither a record nor a log that says otherwise. */
export function defaultChoices({ dsh }: CoreServices): Choices {
  return {
    preset: dsh.presets.defaultId,
    model: dsh.defaultModel,
    permission: dsh.permissions.defaultPreset,
    asksFirst: false,
    isPlanning: false,
    extraRoots: [],
  };
}
