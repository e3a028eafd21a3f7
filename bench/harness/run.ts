import { setTimeout as sleep } from "node:timers/promises";
import type { ContenderId } from "./contenders.ts";
import type { Metric, Scenario } from "./scenario.ts";
import { Seat } from "./seat.ts";

/** Lets what one contender does after its response finish outside the next one's time. */
const SETTLE_MS = 150;

export interface Row extends Metric {
  scenario: string;
  metric: string;
  samples: Partial<Record<ContenderId, number[]>>;
}

/** Contenders take turns within each round, in an order that rotates, so that drift hits all alike. */
export async function runScenario(
  name: string,
  scenario: Scenario,
  contenders: ContenderId[],
): Promise<Row[]> {
  await using seats = new AsyncDisposableStack();
  const players = [];
  for (const id of contenders.filter((id) => scenario.contenders?.includes(id) ?? true)) {
    players.push({ id, play: await scenario.prepare(seats.use(await Seat.create(id))) });
  }

  const rows = Object.entries(scenario.metrics).map(([metric, about]): Row => ({
    scenario: name,
    metric,
    ...about,
    samples: {},
  }));
  for (let round = 0; round <= scenario.rounds; round++) {
    for (const { id, play } of players) {
      await sleep(SETTLE_MS);
      const measured = await play();
      for (const { metric, samples } of round === 0 ? [] : rows) {
        const value = measured[metric];
        if (value !== undefined) (samples[id] ??= []).push(Number(value.toFixed(2)));
      }
    }
    players.push(...players.splice(0, 1));
  }
  return rows;
}
