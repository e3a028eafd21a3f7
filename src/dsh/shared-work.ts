import type { RawMessage } from "./context.ts";
import { isFromPage } from "./page.ts";

/**
 * Whose work an agent is doing, where the page can prompt it too. It is the bridge's from the time
 * that dsh takes up our prompt until that has settled, or the page begins a turn. All else is the page's.
 */
export class SharedWork {
  isOurs = false;
  /** Unlike `isOurs`, this lasts into the turns that a background job starts later. */
  isPagesLatest = true;
  /** The background jobs that our work began. */
  readonly jobIds = new Set<string>();
  readonly #onPagesTurn: () => void;
  readonly #steered = new Set<string>();
  /** A prompt of ours that is still in dsh's inbox. */
  #awaited: string | undefined;
  #turnWeJoined: number | undefined;
  #handover = Promise.withResolvers<number>();

  constructor(onPagesTurn: () => void) {
    this.#onPagesTurn = onPagesTurn;
  }

  /** Resolves to the first turn that is no longer ours, if our work ends before the agent rests. */
  get handover(): Promise<number> {
    return this.#handover.promise;
  }

  /** A slash command has no message, and runs at once. */
  begin(messageId?: string): void {
    this.#handover = Promise.withResolvers();
    this.#awaited = messageId;
    this.isOurs = messageId === undefined;
    this.isPagesLatest = false;
  }

  steer(messageId: string): void {
    if (!this.isOurs && !this.#awaited) this.#handover = Promise.withResolvers();
    this.isPagesLatest = false;
    this.#steered.add(messageId);
  }

  /** Gives up a prompt that dsh has not taken up, and gives its id. */
  withdraw(): string | undefined {
    const id = this.#awaited;
    if (id !== undefined) this.#handover.resolve(-Infinity);
    this.#awaited = undefined;
    return id;
  }

  end(): void {
    this.isOurs = false;
    this.#awaited = undefined;
    this.#steered.clear();
  }

  onClaim(message: RawMessage, turn: number): void {
    if (message.id === this.#awaited) {
      this.isOurs = true;
      this.#awaited = undefined;
      this.#turnWeJoined = turn;
    } else if (this.#steered.delete(message.id)) {
      this.#turnWeJoined = turn;
    } else if (isFromPage(message) && turn !== this.#turnWeJoined && !this.#awaited) {
      this.isOurs = false;
      this.isPagesLatest = true;
      this.#handover.resolve(turn);
      this.#onPagesTurn();
    }
  }
}
