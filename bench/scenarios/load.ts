import assert from "node:assert/strict";
import { codingTurn } from "../harness/coding-turn.ts";
import { Editor, textOf } from "../harness/editor.ts";
import { scenario, timed } from "../harness/scenario.ts";
import type { Seat } from "../harness/seat.ts";

const TURNS = 200;

async function storeSession(seat: Seat): Promise<string> {
  const editor = await Editor.open(seat);
  const sessionId = await editor.newSession();
  for (let turn = 0; turn < TURNS; turn++) await editor.turn(sessionId, ...codingTurn(seat, turn));
  await seat.stop();
  return sessionId;
}

async function timeLoad(seat: Seat, sessionId: string): Promise<number> {
  await using editor = await Editor.open(seat);
  const [ms, chunks] = await timed(() => editor.load(sessionId));
  assert.equal(textOf(chunks).match(/Answer \d+\./g)?.length, TURNS);
  return ms;
}

export default scenario({
  metrics: {
    first: { title: "Load 200 turns, dsh just started", unit: "ms", goal: { lead: 3 } },
    again: { title: "Load 200 turns again, in a new client", unit: "ms", goal: { lead: 2 } },
  },
  rounds: 7,
  // dsh's own profile cannot replay a session.
  contenders: ["bridge", "openma"],
  async prepare(seat) {
    const sessionId = await storeSession(seat);
    return async () => {
      const first = await timeLoad(seat, sessionId);
      const again = await timeLoad(seat, sessionId);
      await seat.stop();
      return { first, again };
    };
  },
});
