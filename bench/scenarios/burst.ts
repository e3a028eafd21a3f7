import { Editor } from "../harness/editor.ts";
import { scenario, timed } from "../harness/scenario.ts";

const DELTAS = Array.from({ length: 20_000 }, (_, i) => `w${i} `);

export default scenario({
  metrics: {
    time: { title: "Burst of 20,000 deltas, whole turn", unit: "ms", goal: { lead: 0.8 } },
    frames: { title: "Burst of 20,000 deltas, sent as", unit: "frames", goal: { atMost: 400 } },
  },
  rounds: 5,
  async prepare(seat) {
    const editor = await Editor.open(seat);
    return async () => {
      const sessionId = await editor.newSession();
      const [time, chunks] = await timed(() => editor.turn(sessionId, { text: DELTAS }));
      return { time, frames: chunks.length };
    };
  },
});
