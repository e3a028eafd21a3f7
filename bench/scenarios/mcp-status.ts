import { Caller } from "../harness/caller.ts";
import { scenario, timed } from "../harness/scenario.ts";
import { median } from "../harness/statistics.ts";

const CALLS = 100;

export default scenario({
  metrics: {
    long: { title: "MCP: dsh_get_status after 200 turns", unit: "ms" },
    growth: { title: "MCP: the same, against 1 turn", unit: "x", goal: { atMost: 1.25 } },
  },
  rounds: 5,
  contenders: ["bridge"],
  async prepare(seat) {
    const caller = await Caller.open(seat);
    async function sessionOf(turns: number) {
      const { session_id } = await caller.call("dsh_create_session", { workspace: seat.project });
      for (let turn = 0; turn < turns; turn++) {
        await caller.call("dsh_send_message", { session_id, message: "Go on." });
      }
      return { session_id };
    }
    const timeStatus = async (session: object) =>
      (await timed(() => caller.call("dsh_get_status", session)))[0];

    const [longSession, shortSession] = [await sessionOf(200), await sessionOf(1)];
    return async () => {
      const long: number[] = [];
      const short: number[] = [];
      for (let i = 0; i < CALLS; i++) {
        long.push(await timeStatus(longSession));
        short.push(await timeStatus(shortSession));
      }
      return { long: median(long), growth: median(long) / median(short) };
    };
  },
});
