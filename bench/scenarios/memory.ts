import { Editor } from "../harness/editor.ts";
import { megabytesOf } from "../harness/memory.ts";
import { scenario } from "../harness/scenario.ts";

export default scenario({
  metrics: {
    eight: { title: "Memory of 8 clients, a turn each", unit: "MB", goal: { lead: 2 } },
    one: { title: "Memory of 1 client, after a turn", unit: "MB" },
  },
  rounds: 2,
  prepare: async (seat) => async () => {
    const agents: number[] = [];
    async function addClient(): Promise<void> {
      const editor = await Editor.open(seat);
      await editor.turn(await editor.newSession(), { text: "Hello." });
      agents.push(editor.agent.pid);
    }
    const measure = () => megabytesOf([...agents, ...seat.hostPids]);

    await addClient();
    const one = measure();
    while (agents.length < 8) await addClient();
    const eight = measure();
    await seat.stop();
    return { one, eight };
  },
});
