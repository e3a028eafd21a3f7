/** Settles with `work`, or rejects as soon as `signal` aborts. The work itself goes on. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/**
 * The same, for a time limit. `AbortSignal.timeout` would leave its timer running after the work,
 * and a timer keeps alive the agent in whose context it was set.
 */
export function withinTime<T>(work: Promise<T>, ms: number): Promise<T> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error(`No answer in ${ms / 1000} s.`)), ms).unref();
  return untilAborted(work, late.signal).finally(() => clearTimeout(timer));
}

/** Runs tasks one after another. A failure reaches its caller and no later task. */
export class Serial {
  #last: Promise<unknown> = Promise.resolve();
  #unfinished = 0;

  get isIdle(): boolean {
    return this.#unfinished === 0;
  }

  run<T>(task: () => T | Promise<T>): Promise<T> {
    this.#unfinished++;
    const result = this.#last.then(task);
    const finish = () => void this.#unfinished--;
    this.#last = result.then(finish, finish);
    return result;
  }

  async drained(): Promise<void> {
    await this.#last;
  }
}

/** Tells whoever is listening that something has changed, and not what. */
export class Wakeup {
  readonly #listeners = new Set<() => void>();

  notify(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Resolves at the next `notify`, once `signal` aborts, or after `mostMs`. */
  next(signal: AbortSignal, mostMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#listeners.delete(wake);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      const timer = mostMs === undefined ? undefined : setTimeout(wake, mostMs);
      this.#listeners.add(wake);
      signal.addEventListener("abort", wake);
      if (signal.aborted) wake();
    });
  }
}
