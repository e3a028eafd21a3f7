import { setTimeout as sleep } from "node:timers/promises";
import { Editor } from "../harness/editor.ts";
import { scenario } from "../harness/scenario.ts";
import type { Seat } from "../harness/seat.ts";

const BETWEEN_THREADS_MS = 1200;

export async function spawnToFirstToken(seat: Seat, env?: Record<string, string>): Promise<number> {
  const start = performance.now();
  const editor = await Editor.open(seat, env);
  const [first] = await editor.turn(await editor.newSession(), { text: "Hello." });
  return first!.at - start;
}

export default scenario({
  metrics: {
    warm: { title: "Spawn to first token, host running", unit: "ms", goal: { lead: 10 } },
    apart: {
      title: "Spawn to first token, host running, environments differ",
      unit: "ms",
      goal: { lead: 10 },
    },
    cold: { title: "Spawn to first token, no host running", unit: "ms", goal: { lead: 2 } },
  },
  rounds: 9,
  prepare: async (seat) => async () => {
    const cold = await spawnToFirstToken(seat);
    // The first agent stays open, as when an editor opens a second thread.
    await sleep(BETWEEN_THREADS_MS);
    const warm = await spawnToFirstToken(seat);
    await sleep(BETWEEN_THREADS_MS);
    const apart = await spawnToFirstToken(seat, seat.ownEnvironment());
    await seat.stop();
    return { cold, warm, apart };
  },
});
