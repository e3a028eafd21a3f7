import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Caller } from "../harness/caller.ts";
import { scenario, timed } from "../harness/scenario.ts";

/** Long enough for the turn to reach the model, and for the wait to be parked. */
const PARKED_MS = 300;

export default scenario({
  metrics: {
    wake: {
      title: "MCP: model's last byte to the return of dsh_wait",
      unit: "ms",
      goal: { atMost: 20 },
    },
  },
  rounds: 9,
  contenders: ["bridge"],
  async prepare(seat) {
    const caller = await Caller.open(seat);
    const { session_id } = await caller.call("dsh_create_session", { workspace: seat.project });
    return async () => {
      const { promise: until, resolve: finish } = Promise.withResolvers<void>();
      const message = seat.cue([{ text: "Hello.", until }]);
      const { since } = await caller.call("dsh_send_message", { session_id, message, wait: false });
      const waiting = caller.call("dsh_wait", { session_id, since });
      await sleep(PARKED_MS);
      finish();
      const [wake, { event, reply }] = await timed(() => waiting);
      assert.deepEqual({ event, reply }, { event: "turn_end", reply: "Hello." });
      return { wake };
    };
  },
});
