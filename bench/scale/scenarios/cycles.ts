import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

const CYCLES = 100;
/** Until then the heap still fills with compiled code. */
const WARM_UP = 60;
const AT_ONCE = 4;

async function cycle({ editor }: Host, count: number): Promise<void> {
  const workers = Array.from({ length: AT_ONCE }, async () => {
    for (let done = 0; done < count / AT_ONCE; done++) {
      const sessionId = await editor.newSession();
      await editor.turn(sessionId, { text: "Hello." });
      await editor.agent.request("session/close", { sessionId });
    }
  });
  await Promise.all(workers);
}

export default async function cycles(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet);
  await cycle(host, WARM_UP);
  const before = await host.vitals("Before the cycles");
  await host.measure("100 → 1,000 cycles of open, prompt and close", () =>
    cycle(host, CYCLES * sheet.scale),
  );
  const after = await host.vitals("After the cycles");
  sheet.add("limits", "Heap before the 100 → 1,000 cycles (MB)", { value: before.heapMb });
  sheet.add("limits", "Heap after them (MB)", { value: after.heapMb });
  sheet.add("limits", "Handles added by them", { value: after.handles - before.handles });
}
