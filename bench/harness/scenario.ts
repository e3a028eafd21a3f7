import type { ContenderId } from "./contenders.ts";
import type { Seat } from "./seat.ts";

export interface Metric {
  title: string;
  unit: "ms" | "MB" | "frames" | "x" | "tokens";
  /** Lower is always better. `lead` is the better peer's median divided by ours. */
  goal?: { lead: number } | { atMost: number };
}

export interface Scenario<Name extends string = string> {
  metrics: Record<Name, Metric>;
  /** Measured rounds. One more runs first, to fill the caches, and is thrown away. */
  rounds: number;
  /** Those that have the feature. By default, all. */
  contenders?: ContenderId[];
  /** Sets a contender up, and gives the function that plays one round. */
  prepare(seat: Seat): Promise<() => Promise<Partial<Record<NoInfer<Name>, number>>>>;
}

export const scenario = <Name extends string>(definition: Scenario<Name>): Scenario => definition;

export async function timed<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}
