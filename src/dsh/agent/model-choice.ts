import type { ModelSelection } from "../../generated/events.gen.ts";
import type { ModelSlot } from "../api/context.ts";

const isSame = (a: ModelSelection, b: ModelSelection | undefined): boolean =>
  a.provider === b?.provider && a.model === b.model && a.reasoningEffort === b.reasoningEffort;

/** A session's model, and the one that a single prompt may borrow. The page can pick too. */
export class ModelChoice {
  readonly #slot: ModelSlot;
  #chosen: ModelSelection | undefined;
  #lent: ModelSelection | undefined;

  constructor(slot: ModelSlot) {
    this.#slot = slot;
  }

  choose(model: ModelSelection): void {
    this.#chosen = model;
    this.#apply();
  }

  /** Undefined gives the chosen model back. */
  lend(model: ModelSelection | undefined): void {
    if (model === this.#lent) return;
    this.#lent = model;
    this.#apply();
  }

  /** Takes note of a selection that dsh logged. False if it was only a loan, and so nobody's choice. */
  notice(model: ModelSelection): boolean {
    if (isSame(model, this.#lent)) return false;
    this.#chosen = model;
    return true;
  }

  /** Defined if the model changed with no event, as that of a blank session follows the user's default. */
  get drifted(): ModelSelection | undefined {
    const current = this.#slot.current();
    return current && !isSame(current, this.#chosen) ? current : undefined;
  }

  #apply(): void {
    const wanted = this.#lent ?? this.#chosen;
    if (wanted && !isSame(wanted, this.#slot.current())) this.#slot.select(wanted);
  }
}
