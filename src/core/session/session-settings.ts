import { isDeepStrictEqual } from "node:util";
import type { Agent } from "../../dsh/agent/agent.ts";
import type {
  BridgePickersData,
  ModelSelection,
  SessionEvent,
} from "../../generated/events.gen.ts";
import { Serial } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import { afterEvent, selectionOf, type Choices } from "./choices.ts";
import type { Environment } from "../environment.ts";
import { modelKey } from "../models/model-names.ts";
import { changeForMode, checkMode, modeOf } from "../policy/modes.ts";
import { pickersOf, PROVIDER_DEFAULT } from "./pickers.ts";

interface SettingsHost {
  hasStarted(): boolean;
  announce(pickers: BridgePickersData): void;
  /** Another model may have a window of another size. */
  onContextWindow(size: number): void;
  /** Runs `apply` while no agent is opening or closing, and saves the result. */
  change(apply: (agent: Agent | undefined) => Promise<void>): Promise<void>;
}

/** Older bridges called the ptc preset `code`. */
export const presetId = (name: string): string => (name === "code" ? "ptc" : name);

/** A session's choices: checked, applied to its agent if one is open, and told to every client. */
export class SessionSettings {
  readonly #environment: Environment;
  readonly #host: SettingsHost;
  readonly #announcements = new Serial();
  #choices: Choices;
  /** Picks that no agent has been given yet. They stand even if another process saves others. */
  #unapplied: Partial<Choices> = {};
  #announced: BridgePickersData | undefined;

  constructor(environment: Environment, choices: Choices, host: SettingsHost) {
    this.#environment = environment;
    this.#choices = choices;
    this.#host = host;
  }

  get choices(): Choices {
    return this.#choices;
  }

  get sandboxMode(): string | undefined {
    const { permissions } = this.#environment.dsh;
    const { permission } = this.#choices;
    return permissions.names.includes(permission)
      ? permissions.resolve(permission).sandbox
      : undefined;
  }

  /** Every client hears of a difference from the last time that anyone asked. */
  pickers(): Promise<BridgePickersData> {
    return this.#announcements.run(async () => {
      const pickers = await pickersOf(this.#environment, this.#choices, this.#host.hasStarted());
      if (this.#announced && !isDeepStrictEqual(pickers, this.#announced)) {
        this.#host.announce(pickers);
      }
      this.#announced = pickers;
      return pickers;
    });
  }

  refreshPickers(): void {
    if (this.#announced) this.pickers().catch(logFailure("announcing the pickers"));
  }

  /** Resolves once every change so far has been announced. */
  announced(): Promise<void> {
    return this.#announcements.drained();
  }

  setMode(mode: string): Promise<void> {
    return this.#change(async (choices) => {
      await checkMode(this.#environment.dsh, choices.preset, mode);
      return changeForMode(mode);
    });
  }

  /** The thought level carries over if `keepsEffort` and the new model has it. */
  setModel(model: ModelSelection, { keepsEffort = false } = {}): Promise<void> {
    return this.#change(async (choices) => {
      const { models } = this.#environment;
      if (model.reasoningEffort) await models.checkEffort(model, model.reasoningEffort);
      const kept = keepsEffort
        ? (await models.efforts(model)).find((id) => id === choices.model.reasoningEffort)
        : undefined;
      return { model: selectionOf({ ...model, reasoningEffort: model.reasoningEffort ?? kept }) };
    });
  }

  setEffort(effort: string): Promise<void> {
    return this.#change(async ({ model }) => {
      const reasoningEffort = effort === PROVIDER_DEFAULT ? undefined : effort;
      if (reasoningEffort !== undefined) await this.#environment.models.checkEffort(model, effort);
      return { model: selectionOf({ ...model, reasoningEffort }) };
    });
  }

  setPreset(name: string): Promise<void> {
    const preset = presetId(name);
    return this.#change(async (choices, agent) => {
      if (preset === choices.preset) return {};
      if (this.#host.hasStarted()) {
        const message = `This session began with the preset "${choices.preset}". Start a new one to use "${preset}".`;
        throw new BridgeError("mode_locked", message);
      }
      await checkMode(this.#environment.dsh, preset, modeOf(choices));
      await agent?.selectPreset(preset);
      return { preset };
    });
  }

  /** Follows a change made by a slash command or by the agent. The first turn locks the preset. */
  observe(event: SessionEvent, agent: Agent | undefined): void {
    const before = this.#choices;
    this.#choices = afterEvent(before, event);
    if (
      agent &&
      (event.type === "command/done" || event.type === "turn/end") &&
      agent.isPlanning !== this.#choices.isPlanning
    ) {
      this.#choices = { ...this.#choices, isPlanning: agent.isPlanning };
    }
    if (this.#choices !== before || (event.type === "turn/start" && this.#announced?.preset)) {
      this.refreshPickers();
    }
  }

  /** Takes over choices that were read from disk. */
  adopt(stored: Choices): void {
    const choices = { ...stored, ...this.#unapplied };
    if (isDeepStrictEqual(choices, this.#choices)) return;
    this.#choices = choices;
    this.refreshPickers();
  }

  /** dsh may refuse, as when a persistent shell is open, and then the old choices stand. */
  applyTo(agent: Agent | undefined, change: Partial<Choices>): void {
    const choices = { ...this.#choices, ...change };
    const { permission, isPlanning, model } = change;
    // `custom` is what dsh calls a mix that no level describes. It cannot be set.
    if (permission && this.#environment.dsh.permissions.names.includes(permission)) {
      agent?.setPermission(permission);
    }
    if (isPlanning !== undefined) agent?.setPlanning(isPlanning);
    if (model) agent?.selectModel(model);
    this.#choices = choices;
    this.#unapplied = agent ? {} : { ...this.#unapplied, ...change };
  }

  async #change(
    changed: (choices: Choices, agent: Agent | undefined) => Promise<Partial<Choices>>,
  ): Promise<void> {
    const before = modelKey(this.#choices.model);
    await this.#host.change(async (agent) =>
      this.applyTo(agent, await changed(this.#choices, agent)),
    );
    if (this.#announced) await this.pickers();
    if (modelKey(this.#choices.model) === before) return;
    const { context } = await this.#environment.models.describe(this.#choices.model);
    if (context) this.#host.onContextWindow(context.contextWindow);
  }
}
