import { isDeepStrictEqual } from "node:util";
import { SHELL_RESTARTED } from "../../dsh/agent/shells.ts";
import type {
  BridgePickersData,
  ModelSelection,
  SessionEvent,
} from "../../generated/events.gen.ts";
import { Serial } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import { afterEvent, selectionOf, type Choices } from "./choices.ts";
import type { CoreServices } from "./services.ts";
import { modelKey } from "../models/model-names.ts";
import { changeForMode, checkMode, modeName, modeOf, sandboxOf, widthOf } from "../policy/modes.ts";
import { pickersOf, PROVIDER_DEFAULT } from "./pickers.ts";
import { listJobs, type Jobs } from "../run/jobs.ts";
import { sessionNotFound } from "../store/session-id.ts";
import type { StoredSession } from "./stored-session.ts";

/** Older bridges called the ptc preset `code`. */
export const presetId = (name: string): string => (name === "code" ? "ptc" : name);

/** A session's choices: checked, applied to its agent if one is open, and told to every client. */
export class SessionSettings {
  readonly #services: CoreServices;
  readonly #stored: StoredSession;
  readonly #jobs: Jobs;
  readonly #announcements = new Serial();
  #announced: BridgePickersData | undefined;

  constructor(services: CoreServices, stored: StoredSession, jobs: Jobs) {
    this.#services = services;
    this.#stored = stored;
    this.#jobs = jobs;
    stored.onChoicesRead = () => this.refreshPickers();
  }

  get choices(): Choices {
    return this.#stored.choices;
  }

  /** The first turn locks the preset. */
  get #hasStarted(): boolean {
    return this.#stored.ledger.turns.length > 0;
  }

  /** Every client hears of a difference from the last time that anyone asked. */
  pickers(): Promise<BridgePickersData> {
    return this.#announcements.run(async () => {
      const pickers = await pickersOf(this.#services, this.choices, this.#hasStarted);
      if (this.#announced && !isDeepStrictEqual(pickers, this.#announced)) {
        this.#stored.feed.announce({ type: "bridge/pickers", data: pickers });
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
      await checkMode(this.#services.dsh, choices.preset, mode);
      return changeForMode(mode);
    });
  }

  /** The thought level carries over if `keepsEffort` and the new model has it. */
  setModel(model: ModelSelection, { keepsEffort = false } = {}): Promise<void> {
    return this.#change(async (choices) => {
      const { models } = this.#services;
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
      if (reasoningEffort !== undefined) await this.#services.models.checkEffort(model, effort);
      return { model: selectionOf({ ...model, reasoningEffort }) };
    });
  }

  setSystemPrompt(systemPrompt: string): Promise<void> {
    return this.#change(async () => ({ systemPrompt }));
  }

  setPreset(name: string): Promise<void> {
    const preset = presetId(name);
    return this.#change(async (choices) => {
      if (preset === choices.preset) return {};
      if (this.#hasStarted) {
        const message = `This session began with the preset "${choices.preset}". Start a new one to use "${preset}".`;
        throw new BridgeError("mode_locked", message);
      }
      await checkMode(this.#services.dsh, preset, modeOf(choices));
      return { preset };
    });
  }

  /** Follows a change made by one of dsh's slash commands, by its web page or by the agent. */
  observe(event: SessionEvent): void {
    const { agent, choices: before } = this.#stored;
    let after = afterEvent(before, event);
    const isPlanKnown = agent && (event.type === "command/done" || event.type === "turn/end");
    if (isPlanKnown && agent.isPlanning !== after.isPlanning) {
      after = { ...after, isPlanning: agent.isPlanning };
    }
    this.#stored.choices = after;
    if (after !== before) this.#stopWiderWork(before).catch(logFailure("stopping jobs"));
    if (after !== before || (event.type === "turn/start" && this.#announced?.preset)) {
      this.refreshPickers();
    }
  }

  /** Takes on a change, and gives it to the agent if one is open. */
  apply(change: Partial<Choices>): void {
    const stored = this.#stored;
    const { agent, choices: before } = stored;
    const { permission, isPlanning, model } = change;
    // Set first, so that the events which dsh logs for this are no news to `observe`.
    const after = (stored.choices = { ...before, ...change });
    try {
      // `custom` is what dsh calls a mix that no level describes. It cannot be set.
      if (permission && this.#services.dsh.permissions.names.includes(permission)) {
        agent?.setPermission(permission);
      }
      if (isPlanning !== undefined) agent?.setPlanning(isPlanning);
      if (model) agent?.selectModel(model);
    } catch (error) {
      stored.choices = before;
      throw error;
    }
    stored.choices = after;
    stored.unappliedChoices = agent ? {} : { ...stored.unappliedChoices, ...change };
  }

  /** Saves before it applies, so that an error, such as a full disk, means that nothing has changed. */
  async #change(changed: (choices: Choices) => Promise<Partial<Choices>>): Promise<void> {
    const stored = this.#stored;
    const modelBefore = modelKey(this.choices.model);
    await stored.inOrder.run(async () => {
      if (stored.isDeleted) throw sessionNotFound(stored.id);
      const change = await changed(this.choices);
      await stored.save({ ...this.choices, ...change });
      const before = this.choices;
      try {
        if (change.preset) await stored.agent?.selectPreset(change.preset);
        // dsh refuses to change the sandbox under an open shell.
        if ((change.permission ?? before.permission) !== before.permission) {
          await this.#closeShells();
        }
        this.apply(change);
      } catch (error) {
        await stored.save();
        throw error;
      }
      await this.#stopWiderWork(before);
    });
    if (this.#announced) await this.pickers();
    if (modelKey(this.choices.model) === modelBefore) return;
    // Another model may have a window of another size.
    const { context } = await this.#services.models.describe(this.choices.model);
    const { contextUse } = stored;
    if (context) stored.announceUsage(contextUse && { ...contextUse, size: context.contextWindow });
  }

  /** A process keeps the sandbox that it was started in, so a narrower mode has to end it. */
  async #stopWiderWork(before: Choices): Promise<void> {
    const { dsh } = this.#services;
    const width = widthOf(sandboxOf(dsh, this.choices));
    if (width >= widthOf(sandboxOf(dsh, before))) return;
    const reason = `The mode is now ${modeName(modeOf(this.choices))}, which gives less access than they had.`;
    const isWider = (sandbox: string) => widthOf(sandbox) > width;
    const programs = this.#jobs.stopPrograms(isWider, reason);
    const [jobs] = await Promise.all([
      this.#jobs.stop(({ sandbox }) => isWider(sandbox), reason),
      this.#closeShells(),
    ]);
    const stopped = [listJobs(jobs), ...programs].filter(Boolean);
    if (stopped.length === 0) return;
    const description = `${stopped.join(", ")}. ${reason}`;
    this.#stored.tellUser({ title: "Running commands were stopped", description });
  }

  async #closeShells(): Promise<void> {
    if (await this.#stored.agent?.closeShells()) this.#stored.tellModel(SHELL_RESTARTED);
  }
}
