import { setImmediate as nextTick } from "node:timers/promises";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { logFailure } from "../../support/log.ts";

/** A replay pauses after this many entries, so that other sessions go on and its client can start reading. */
const ENTRIES_PER_TICK = 200;

export interface FeedEntry {
  event: SessionEvent;
  isReplay: boolean;
  /** The client whose prompt caused a live event. */
  author?: object;
}

/** May return a promise, to hold back the entries that follow. */
export type FeedListener = (entry: FeedEntry) => void | Promise<void>;

/** One reader's place in a feed. It gets every entry once, in order, and delays no other reader. */
export class Follower {
  readonly #listener: FeedListener;
  readonly #onStop: () => void;
  #waiting: (FeedEntry | (() => void))[] = [];
  #isDelivering = false;
  #isStopped = false;

  constructor(listener: FeedListener, onStop: () => void) {
    this.#listener = listener;
    this.#onStop = onStop;
  }

  push(entry: FeedEntry): void {
    this.#enqueue(entry);
  }

  /** Resolves once the listener has had all that was pushed before this call. */
  drained(): Promise<void> {
    return new Promise((resolve) => this.#enqueue(resolve));
  }

  stop(): void {
    this.#isStopped = true;
    this.#onStop();
  }

  #enqueue(item: FeedEntry | (() => void)): void {
    this.#waiting.push(item);
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    queueMicrotask(() => void this.#deliver());
  }

  async #deliver(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting;
      this.#waiting = [];
      for (const [index, item] of batch.entries()) {
        if (index > 0 && index % ENTRIES_PER_TICK === 0) await nextTick();
        try {
          const held =
            typeof item === "function" ? item() : !this.#isStopped && this.#listener(item);
          if (held) await held;
        } catch (error) {
          logFailure("showing an event")(error);
        }
      }
    }
    this.#isDelivering = false;
  }
}
