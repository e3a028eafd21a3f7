import { logFailure } from "./log.ts";
import { StateFile } from "./state-file.ts";
import type { Format } from "./validation.ts";

/** Values that are slow to work out, kept for the next host. A file that is damaged is dropped. */
export class StateCache<Field extends string, Value> {
  readonly #file: StateFile<Record<Field, Record<string, Value>>>;
  readonly #field: Field;
  #values: Promise<Map<string, Value>> | undefined;

  constructor(path: string, format: Format<Record<Field, Record<string, Value>>>, field: Field) {
    this.#file = new StateFile(path, format);
    this.#field = field;
  }

  /** Always the same map, which the caller fills. */
  load(): Promise<Map<string, Value>> {
    return (this.#values ??= this.#file.read().then(
      (state) => new Map(Object.entries(state?.[this.#field] ?? {})),
      () => this.#file.remove().then(() => new Map()),
    ));
  }

  /** Removes some values, from the file too. */
  async forget(matches: (key: string) => boolean): Promise<void> {
    const values = await this.load();
    // Another host may have written what this one never loaded.
    const written = Object.keys(
      (await this.#file.read().catch(() => undefined))?.[this.#field] ?? {},
    );
    const gone = [...values.keys(), ...written].filter(matches);
    if (gone.length === 0) return;
    for (const key of gone) values.delete(key);
    const state = { [this.#field]: Object.fromEntries(values) };
    await this.#file.update(() => state as Record<Field, Record<string, Value>>);
  }

  /** Forgets all but `keysInUse`, and writes in the background. */
  save(keysInUse: string[]): void {
    const kept = new Set(keysInUse);
    this.load()
      .then((values) => {
        for (const key of values.keys()) if (!kept.has(key)) values.delete(key);
        const state = { [this.#field]: Object.fromEntries(values) };
        return this.#file.update(() => state as Record<Field, Record<string, Value>>);
      })
      .catch(logFailure(`saving ${this.#file.path}`));
  }
}
