// What checkpoints add to a turn: the same turn in a large repository, less that in one of 20 files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Reply } from "../../src/support/scripted-model/reply.ts";
import { Editor } from "../harness/editor.ts";
import { createRepository } from "../harness/repository.ts";
import { scenario, timed } from "../harness/scenario.ts";
import { median } from "../harness/statistics.ts";

const TURNS = 7;
const FILE = "part0/0.ts";

const DONE: Reply = { text: "Done." };
const READ: Reply = { calls: [{ name: "read", input: { file_path: FILE } }] };
const COMMAND: Reply = {
  calls: [{ name: "bash", input: { command: `echo added >> ${FILE}`, description: "Add a line" } }],
};

const added = (title: string, atMost?: number) =>
  ({
    title: `Checkpoints add: ${title}`,
    unit: "ms",
    ...(atMost && { goal: { atMost } }),
  }) as const;

export default scenario({
  metrics: {
    firstToken: added("to the first token, 10,000 files", 10),
    reading: added("to a turn that only reads, 10,000 files", 10),
    command: added("to a command, 10,000 files", 100),
    firstCommand: added("to a project's first command, 10,000 files"),
    large: added("to a command, 100,000 files", 1000),
    firstLarge: added("to a project's first command, 100,000 files"),
  },
  rounds: 3,
  contenders: ["bridge"],
  async prepare(seat) {
    const [warmUp, ...projects] = [1, 20, 10_000, 100_000].map((files) =>
      createRepository(seat, files),
    );

    return async () => {
      await seat.stop();
      const editor = await Editor.open(seat);
      // A host's first command loads code, which is not the cost of a project's size.
      await editor.turn(await editor.newSession(warmUp), COMMAND, DONE);
      const sessions: string[] = [];
      for (const project of projects) sessions.push(await editor.newSession(project));

      /** What the two large projects add. They take turns with the small one, so that all meet the same noise. */
      async function extra(count: number, time: (sessionId: string) => Promise<number>) {
        const times = sessions.map((): number[] => []);
        for (let i = 0; i < count; i++) {
          for (const [index, sessionId] of sessions.entries()) {
            times[index]!.push(await time(sessionId));
          }
        }
        const [small, ...others] = times.map(median);
        return others.map((ms) => Math.max(0, ms - small!));
      }
      const turnWith = (reply: Reply) => async (sessionId: string) =>
        (await timed(() => editor.turn(sessionId, reply, DONE)))[0];

      const [firstToken] = await extra(TURNS, async (sessionId) => {
        const start = performance.now();
        return (await editor.turn(sessionId, DONE))[0]!.at - start;
      });
      const [reading] = await extra(TURNS, turnWith(READ));
      const [firstCommand, firstLarge] = await extra(1, turnWith(COMMAND));
      const [command, large] = await extra(TURNS, turnWith(COMMAND));

      // A cost is only worth knowing if the checkpoint was made.
      for (const [index, sessionId] of sessions.entries()) {
        const read = () => readFileSync(join(projects[index]!, FILE), "utf8");
        const before = read();
        await editor.agent.request("session/prompt", {
          sessionId,
          prompt: [{ type: "text", text: "/undo" }],
        });
        assert.equal(`${read()}added\n`, before);
      }
      return { firstToken, reading, command, firstCommand, large, firstLarge };
    };
  },
});
