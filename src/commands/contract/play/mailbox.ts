import { EventEmitter, once } from "node:events";

/** Holds what has arrived until someone takes it. */
export class Mailbox<Item> {
  readonly #items: Item[] = [];
  readonly #changes = new EventEmitter();
  #isClosed = false;

  get isClosed(): boolean {
    return this.#isClosed;
  }

  put(item: Item): void {
    this.#items.push(item);
    this.#changes.emit("change");
  }

  close(): void {
    this.#isClosed = true;
    this.#changes.emit("change");
  }

  /** The oldest item that is wanted. Undefined if none comes in time, or none can come any more. */
  async take(isWanted: (item: Item) => boolean, ms?: number): Promise<Item | undefined> {
    const signal = ms === undefined ? undefined : AbortSignal.timeout(Math.ceil(ms));
    for (;;) {
      const at = this.#items.findIndex(isWanted);
      if (at >= 0) return this.#items.splice(at, 1)[0];
      if (this.#isClosed || signal?.aborted) return undefined;
      await once(this.#changes, "change", { signal }).catch(() => undefined);
    }
  }
}
