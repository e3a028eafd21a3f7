import assert from "node:assert/strict";
import { Caller } from "../harness/caller.ts";
import { Editor } from "../harness/editor.ts";
import { megabytesOf } from "../harness/memory.ts";
import { scenario } from "../harness/scenario.ts";
import type { Seat } from "../harness/seat.ts";

/** Each of these plays one turn, stays open, and gives the id of the process that it started. */
async function addEditor(seat: Seat): Promise<number> {
  const editor = await Editor.open(seat, seat.ownEnvironment());
  await editor.turn(await editor.newSession(), { text: "Hello." });
  return editor.agent.pid;
}

async function addCaller(seat: Seat): Promise<number> {
  // The peers have no MCP server, so a caller would need an ACP agent of its own.
  if (seat.contender !== "bridge") return addEditor(seat);
  const caller = await Caller.open(seat, seat.ownEnvironment());
  const message = seat.cue([{ text: "Hello." }]);
  const { reply } = await caller.call("dsh_run", { workspace: seat.project, message });
  assert.equal(reply, "Hello.");
  return caller.server.pid;
}

export default scenario({
  metrics: {
    one: { title: "Memory of 1 client, after a turn", unit: "MB", goal: { lead: 1.3 } },
    five: {
      title: "Memory of 2 editors and 3 MCP clients, environments differ",
      unit: "MB",
      goal: { lead: 4 },
    },
  },
  rounds: 3,
  prepare: async (seat) => async () => {
    const agents = [await addEditor(seat)];
    const measure = () => megabytesOf([...agents, ...seat.hostPids]);
    const one = measure();
    for (const add of [addEditor, addCaller, addCaller, addCaller]) agents.push(await add(seat));
    const five = measure();
    await seat.stop();
    return { one, five };
  },
});
