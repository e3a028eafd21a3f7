import type { Ending } from "../../generated/events.gen.ts";
import { BoundedMap } from "../../support/bounded-map.ts";

const MOST_KEPT = 256;

/** What became of a prompt. dsh's log cannot say that of one that began no turn, or was cancelled between two. */
export interface Receipt {
  ending: Ending;
  /** Its turns are the ledger's from `from` up to `to`. */
  from: number;
  to: number;
  /** What dsh said, if the prompt was a slash command. */
  command?: { isError: boolean; text: string };
}

/** The receipts of a session's latest prompts, by the id of each message. */
export class Receipts {
  readonly #byId = new BoundedMap<string, Receipt>(MOST_KEPT);

  add(id: string, receipt: Receipt): void {
    this.#byId.set(id, receipt);
  }

  of(id: string): Receipt | undefined {
    return this.#byId.get(id);
  }

  covering(turnIndex: number): Receipt | undefined {
    return [...this.#byId.values()].find(({ from, to }) => from <= turnIndex && turnIndex < to);
  }
}
