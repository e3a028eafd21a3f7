import { logFailure } from "./log.ts";
import { StateFile } from "./state-file.ts";

/** Values that are slow to work out, kept for the next host. A file that is damaged is dropped. */
export class StateCache<Value> {
  readonly #file: StateFile<Record<string, Record<string, Value>>>;
  readonly #field: string;
  #values: Promise<Map<string, Value>> | undefined;

  constructor(path: string, field: string) {
    this.#file = new StateFile(path, 1);
    this.#field = field;
  }

  /** Always the same map, which the caller fills. */
  load(): Promise<Map<string, Value>> {
    return (this.#values ??= this.#file.read().then(
      (state) => new Map(Object.entries(state?.[this.#field] ?? {})),
      () => this.#file.remove().then(() => new Map()),
    ));
  }

  /** Forgets all but `keysInUse`, and writes in the background. */
  save(keysInUse: string[]): void {
    const kept = new Set(keysInUse);
    this.load()
      .then((values) => {
        for (const key of values.keys()) if (!kept.has(key)) values.delete(key);
        return this.#file.update(() => ({ [this.#field]: Object.fromEntries(values) }));
      })
      .catch(logFailure(`saving ${this.#file.path}`));
  }
}
