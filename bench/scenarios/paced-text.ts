import { Editor } from "../harness/editor.ts";
import { scenario } from "../harness/scenario.ts";
import { median, quantile } from "../harness/statistics.ts";

const WORD = "word ";
const WORDS = Array.from({ length: 50 }, () => WORD);

export default scenario({
  metrics: {
    median: { title: "Paced text, model to client, median", unit: "ms", goal: { atMost: 10 } },
    tail: { title: "Paced text, 95th percentile", unit: "ms" },
  },
  rounds: 3,
  async prepare(seat) {
    const editor = await Editor.open(seat);
    return async () => {
      const written: number[] = [];
      const chunks = await editor.turn(await editor.newSession(), {
        text: WORDS,
        paceMs: 20,
        onDelta: () => written.push(performance.now()),
      });
      const delays = chunks
        .flatMap(({ text, at }) => Array.from({ length: text.length / WORD.length }, () => at))
        .map((arrived, i) => arrived - written[i]!);
      return { median: median(delays), tail: quantile(delays, 0.95) };
    };
  },
});
