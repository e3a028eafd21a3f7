import { Caller } from "../../harness/caller.ts";
import { Editor } from "../../harness/editor.ts";
import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

const AT_ONCE = 4;

interface Cycle {
  title: string;
  count: number;
  /** Fills the caches that have a bound. */
  warmUp: number;
  play(host: Host): Promise<unknown>;
}

const CYCLES: Cycle[] = [
  {
    title: "100 → 1,000 cycles of open, prompt and close",
    count: 100,
    warmUp: 60,
    async play({ editor }) {
      const sessionId = await editor.newSession();
      await editor.turn(sessionId, { text: "Hello." });
      await editor.agent.request("session/close", { sessionId });
    },
  },
  {
    title: "8 → 80 times, an editor and an MCP client come, prompt and go",
    count: 8,
    warmUp: 36,
    async play({ seat }) {
      await using editor = await Editor.open(seat);
      await editor.turn(await editor.newSession(), { text: "Hello." });
      const caller = await Caller.open(seat);
      await caller.call("dsh_run", { workspace: seat.project, message: "Hello." });
      await caller.server.close();
    },
  },
];

export default async function cycles(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet);
  for (const { title, count, warmUp, play } of CYCLES) {
    const repeat = (times: number) =>
      Promise.all(
        Array.from({ length: AT_ONCE }, async () => {
          for (let done = 0; done < times / AT_ONCE; done++) await play(host);
        }),
      );
    await repeat(warmUp);
    const before = await host.vitals(`Before ${title}`);
    await host.measure(title, () => repeat(count * sheet.scale));
    const after = await host.vitals(`After ${title}`);
    sheet.add("cycles", title, {
      dataMb: after.dataMb - before.dataMb,
      codeMb: after.codeMb - before.codeMb,
      handles: after.handles - before.handles,
    });
  }
}
