import { isDeepStrictEqual } from "node:util";
import type { Agent } from "../dsh/agent.ts";
import type { BridgePickersData, ModelSelection, SessionEvent } from "../generated/events.gen.ts";
import { Serial } from "../support/async.ts";
import { BridgeError } from "../support/errors.ts";
import { logFailure } from "../support/log.ts";
import { afterEvent, selectionOf, type Choices } from "./choices.ts";
import type { Environment } from "./environment.ts";
import { checkMode, modeOf, withMode } from "./modes.ts";
import { pickersOf, PROVIDER_DEFAULT } from "./pickers.ts";

interface SettingsHost {
  hasStarted(): boolean;
  announce(pickers: BridgePickersData): void;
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
  #announced: BridgePickersData | undefined;

  constructor(environment: Environment, choices: Choices, host: SettingsHost) {
    this.#environment = environment;
    this.#choices = choices;
    this.#host = host;
  }

  get choices(): Choices {
    return this.#choices;
  }

  /** Every client hears of a difference from the last time that anyone asked. */
  pickers(): Promise<BridgePickersData> {
    return this.#announcements.run(async () => {
      const pickers = await pickersOf(this.#environment, this.#choices, this.#host.hasStarted());
      if (this.#announced && !isDeepStrictEqual(pickers, this.#announced))
        this.#host.announce(pickers);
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
      return withMode(this.#choices, mode);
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

  async setExtraRoots(extraRoots: string[]): Promise<void> {
    if (!isDeepStrictEqual(extraRoots, this.#choices.extraRoots))
      await this.#change(async () => ({ extraRoots }));
  }

  /** Follows a change made by a slash command or by the agent. The first turn locks the preset. */
  observe(event: SessionEvent): void {
    const before = this.#choices;
    this.#choices = afterEvent(before, event);
    if (this.#choices !== before || (event.type === "turn/start" && this.#announced?.preset))
      this.refreshPickers();
  }

  /** Takes over choices that were read from disk. */
  adopt(choices: Choices): void {
    if (isDeepStrictEqual(choices, this.#choices)) return;
    this.#choices = choices;
    this.refreshPickers();
  }

  /** dsh may refuse, as when a persistent shell is open, and then the old choices stand. */
  applyTo(agent: Agent | undefined, choices: Choices, before?: Choices): void {
    // `custom` is what dsh calls a mix that no level describes. It cannot be set.
    if (this.#environment.dsh.permissions.names.includes(choices.permission))
      agent?.setPermission(choices.permission);
    // Setting it again would undo a plan's approval, which dsh applies only at its next step.
    if (choices.isPlanning !== before?.isPlanning) agent?.setPlanning(choices.isPlanning);
    agent?.selectModel(choices.model);
    this.#choices = choices;
  }

  async #change(
    changed: (choices: Choices, agent: Agent | undefined) => Promise<Partial<Choices>>,
  ): Promise<void> {
    await this.#host.change(async (agent) => {
      const change = await changed(this.#choices, agent);
      this.applyTo(agent, { ...this.#choices, ...change }, this.#choices);
    });
    if (this.#announced) await this.pickers();
  }
}
