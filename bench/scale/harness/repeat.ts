import { timed } from "../../harness/scenario.ts";
import { median } from "../../harness/statistics.ts";

const CALLS = 3;

/** Sets the stage, untimed, and gives the call to time. */
export type Trial = () => Promise<() => Promise<unknown>>;

export async function medianOf(trial: Trial): Promise<{ ms: number }> {
  const samples = [];
  for (let call = 0; call < CALLS; call++) samples.push((await timed(await trial()))[0]);
  return { ms: median(samples) };
}
