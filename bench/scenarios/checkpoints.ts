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

    async function measure(editor: Editor, project: string) {
      const sessionId = await editor.newSession(project);
      const turn = async (...replies: Reply[]) =>
        (await timed(() => editor.turn(sessionId, ...replies, { text: "Done." })))[0];
      const repeated = async (take: () => Promise<number>) => {
        const times: number[] = [];
        for (let i = 0; i < TURNS; i++) times.push(await take());
        return median(times);
      };
      const firstToken = await repeated(async () => {
        const start = performance.now();
        return (await editor.turn(sessionId, { text: "Hello." }))[0]!.at - start;
      });
      const reading = await repeated(() => turn(READ));
      const firstCommand = await turn(COMMAND);
      const command = await repeated(() => turn(COMMAND));

      // A cost is only worth knowing if the checkpoint was made.
      const before = readFileSync(join(project, FILE), "utf8");
      await editor.agent.request("session/prompt", {
        sessionId,
        prompt: [{ type: "text", text: "/undo" }],
      });
      assert.equal(`${readFileSync(join(project, FILE), "utf8")}added\n`, before);
      return { firstToken, reading, firstCommand, command };
    }

    return async () => {
      await seat.stop();
      const editor = await Editor.open(seat);
      await measure(editor, warmUp!);
      const small = await measure(editor, projects[0]!);
      const usual = await measure(editor, projects[1]!);
      const large = await measure(editor, projects[2]!);
      const extra = (some: typeof small, key: keyof typeof small) =>
        Math.max(0, some[key] - small[key]);
      return {
        firstToken: extra(usual, "firstToken"),
        reading: extra(usual, "reading"),
        command: extra(usual, "command"),
        firstCommand: extra(usual, "firstCommand"),
        large: extra(large, "command"),
        firstLarge: extra(large, "firstCommand"),
      };
    };
  },
});
