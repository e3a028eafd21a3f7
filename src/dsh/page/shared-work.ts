import type { RawMessage } from "../api/context.ts";
import { isFromPage } from "./page.ts";

/**
 * Whose work an agent is doing, where the page can prompt it too: that of the side whose prompt or
 * command it last took up. So the turns that a job, a subagent or a goal starts later go with their cause.
 */
export class SharedWork {
  isOurs = false;
  /** Whether the bridge's modes and limits apply, as they do to the page's work once a client steers it. */
  isGoverned = false;
  /** Whether a prompt of ours has yet to settle. */
  isPrompting = false;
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
    this.isGoverned = this.isPrompting = true;
  }

  steer(messageId: string): void {
    if (!this.isOurs && !this.#awaited) this.#handover = Promise.withResolvers();
    this.isGoverned = true;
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
    this.isPrompting = false;
    this.#awaited = undefined;
    this.#steered.clear();
  }

  /** A slash command that we did not send is the page's, and may start work, as /goal does. */
  onCommand(): void {
    if (!this.isPrompting) this.isOurs = this.isGoverned = false;
  }

  onClaim(message: RawMessage, turn: number): void {
    if (message.id === this.#awaited) {
      this.isOurs = true;
      this.#awaited = undefined;
      this.#turnWeJoined = turn;
    } else if (this.#steered.delete(message.id)) {
      this.#turnWeJoined = turn;
    } else if (isFromPage(message) && turn !== this.#turnWeJoined && !this.#awaited) {
      this.isOurs = this.isGoverned = false;
      this.#handover.resolve(turn);
      this.#onPagesTurn();
    }
  }
}
