import type { EventData } from "../../generated/events.gen.ts";
import type { ClientSettings } from "../../generated/settings.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { addSpending, NO_USAGE, totalTokens, type Spending } from "../feed/usage.ts";
import { costOf } from "../models/cost.ts";

const LIMITS = ["steps", "tokens", "seconds", "cost"] as const;

export type Limit = (typeof LIMITS)[number];
export type Limits = Partial<Record<Limit, number>>;

/** What one message may use up, with all that its subagents and jobs go on to do. */
export class Budget {
  readonly limits: Limits = {};
  readonly #prices: ClientSettings["prices"];
  #spent: Spending = {};
  #steps = 0;

  /** The caps in `settings` hold whatever was asked. `model` is `provider/model`. */
  constructor(asked: Limits, settings: ClientSettings, model: string) {
    this.#prices = settings.prices;
    for (const limit of LIMITS) {
      const least = Math.min(asked[limit] ?? Infinity, settings[`max_${limit}`] ?? Infinity);
      if (least < Infinity) this.limits[limit] = least;
    }
    if (
      this.limits.cost !== undefined &&
      costOf({ [model]: NO_USAGE }, this.#prices) === undefined
    ) {
      throw new BridgeError(
        "invalid_params",
        `A limit on cost needs the price of ${model}. Set DSH_BRIDGE_PRICES where dsh-bridge is started, or limit tokens instead.`,
      );
    }
  }

  get isUnlimited(): boolean {
    return Object.keys(this.limits).length === 0;
  }

  spend(answer: EventData["assistant/message"]): void {
    this.#spent = addSpending(this.#spent, answer);
  }

  /** Counts a request to the model, or gives the limit that forbids it. */
  takeStep(): Limit | undefined {
    const used = {
      steps: this.#steps,
      tokens: Object.values(this.#spent).reduce((sum, usage) => sum + totalTokens(usage), 0),
      // A subagent may use a model that has no price, and then nothing shows that there is room.
      cost: costOf(this.#spent, this.#prices) ?? Infinity,
    };
    const reached = (["steps", "tokens", "cost"] as const).find(
      (limit) => this.limits[limit] !== undefined && used[limit] >= this.limits[limit],
    );
    if (!reached) this.#steps++;
    return reached;
  }
}
