// What heavy work in one session costs the others on its host, at ten times the usual size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Editor, textOf } from "../harness/editor.ts";
import { largeEdits, playEdit } from "../harness/large-edits.ts";
import { Probe } from "../harness/probe.ts";
import { createRepository } from "../harness/repository.ts";
import { scenario } from "../harness/scenario.ts";

const TURNS = 2000;
const MEGABYTES = 10;

const pause = (cause: string) =>
  ({ title: `Longest pause for others: ${cause}`, unit: "ms", goal: { atMost: 50 } }) as const;

export default scenario({
  metrics: {
    load: pause("load 2,000 turns"),
    fork: pause("fork 2,000 turns"),
    edit: pause("edit or rewrite a 10 MB file"),
    checkpoint: pause("checkpoint 10,000 files"),
  },
  rounds: 3,
  // The peers share no process.
  contenders: ["bridge"],
  async prepare(seat) {
    const probe = new Probe(seat);
    const sessionId = await probe.seed(await Editor.open(seat), 1, TURNS);
    const repository = createRepository(seat, 10_000);
    const edits = largeEdits(MEGABYTES);
    const pauseOf = async (work: () => Promise<unknown>) => (await probe.costOf(work))[0].stallMs;
    let round = 0;

    return async () => {
      await seat.stop();
      const editor = await Editor.open(seat);
      // A host's first turn loads code, which is not the cost of the work below.
      await editor.turn(await editor.newSession(), { text: "Hello." });

      const load = await pauseOf(async () => {
        assert.equal(textOf(await editor.load(sessionId)).match(/Answer \d\./g)?.length, TURNS);
      });
      const fork = await pauseOf(() =>
        editor.agent.request("session/fork", { sessionId, cwd: seat.project }),
      );

      const editPauses: number[] = [];
      for (const edit of edits) {
        await playEdit(seat, editor, edit, async (turn) => editPauses.push(await pauseOf(turn)));
      }

      const mark = `// round ${round++}`;
      const command = `for file in part{0..99}/0.ts; do echo '${mark}' >> $file; done`;
      const calls = [{ name: "bash", input: { command, description: "Change 100 files" } }];
      const checkpoint = await pauseOf(async () =>
        editor.turn(await editor.newSession(repository), { calls }, { text: "Changed." }),
      );
      assert.ok(readFileSync(join(repository, "part0/0.ts"), "utf8").includes(mark));
      return { load, fork, edit: Math.max(...editPauses), checkpoint };
    };
  },
});
