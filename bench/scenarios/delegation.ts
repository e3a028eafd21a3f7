// What five isolated tasks cost the agent that hands them out, and how soon a task has its copy.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tool } from "@modelcontextprotocol/client";
import type { WaitOutput } from "../../src/generated/mcp/types.gen.ts";
import { Caller } from "../harness/caller.ts";
import { scenario, timed } from "../harness/scenario.ts";
import type { Seat } from "../harness/seat.ts";
import { tokensIn, tokensOfTools } from "../harness/tokens.ts";

const TASKS = [1, 2, 3, 4, 5];
const FAILING = 3;
const FOLDERS = 100;
const FILES_PER_FOLDER = 100;

const tokens = (title: string, atMost?: number) =>
  ({
    title: `MCP caller: ${title}`,
    unit: "tokens",
    goal: atMost ? { atMost } : undefined,
  }) as const;

/** Starts five tasks, collects each, applies the four that pass and discards the other. Their words do not count. */
async function delegate(seat: Seat, tools: string, round: number) {
  const caller = await Caller.open(seat, { DSH_BRIDGE_TOOLS: tools });
  const listing = await caller.server.request<{ tools: Tool[] }>("tools/list", {});
  let traffic = 0;
  const results: number[] = [];
  async function call(name: string, input: object) {
    const result = await caller.call<WaitOutput>(name, input);
    const size = tokensIn(JSON.stringify({ ...result, reply: undefined }));
    traffic += tokensIn(name + JSON.stringify({ ...input, message: undefined })) + size;
    if (name === "dsh_wait" && result.ok) results.push(size);
    return result;
  }

  const fileOf = (task: number) => `${tools}-${round}-${task}.js`;
  for (const task of TASKS) {
    const file = fileOf(task);
    const content = task === FAILING ? "exports.id = ;\n" : `exports.id = ${task};\n`;
    const message = seat.cue([
      { calls: [{ name: "write", input: { file_path: file, content } }] },
      { calls: [{ name: "bash", input: { command: `wc -l ${file}`, description: "Check" } }] },
    ]);
    await call("dsh_run", { message, isolate: true, wait: false, verify: `node --check ${file}` });
  }
  for (let remaining = TASKS.length; remaining > 0;) {
    const { session_id, ok, pending, ...rest } = await call("dsh_wait", {});
    if (!pending) await call(ok ? "dsh_apply_changes" : "dsh_discard_changes", { session_id });
    remaining = rest.remaining!;
  }
  assert.deepEqual(
    TASKS.filter((task) => !existsSync(join(seat.project, fileOf(task)))),
    [FAILING],
  );
  return { list: tokensOfTools(listing.tools), result: Math.max(...results), traffic };
}

function createProject(root: string): string {
  for (let folder = 0; folder < FOLDERS; folder++) {
    mkdirSync(join(root, `part${folder}`), { recursive: true });
    for (let file = 0; file < FILES_PER_FOLDER; file++) {
      writeFileSync(
        join(root, `part${folder}`, `${file}.ts`),
        `export const id = "${folder}/${file}";\n`.repeat(100),
      );
    }
  }
  return root;
}

export default scenario({
  metrics: {
    list: tokens("the essential tool list", 2000),
    fullList: tokens("the full tool list"),
    result: tokens("an isolated, verified task's essential result"),
    traffic: tokens("calls and results for five isolated tasks, essential"),
    fullTraffic: tokens("the same with all tools"),
    isolate: {
      title: "MCP: start an isolated task on 10,000 files",
      unit: "ms",
      goal: { atMost: 1000 },
    },
  },
  rounds: 3,
  contenders: ["bridge"],
  async prepare(seat) {
    const workspace = createProject(join(seat.home, "large"));
    const allowed = { DSH_BRIDGE_ALLOW_ROOTS: JSON.stringify([workspace]) };
    let round = 0;
    return async () => {
      const { list, result, traffic } = await delegate(seat, "essential", round);
      const full = await delegate(seat, "all", round++);
      const caller = await Caller.open(seat, allowed);
      const task = { workspace, message: seat.cue([]), isolate: true, wait: false };
      const [isolate, { session_id }] = await timed(() => caller.call("dsh_run", task));
      await caller.call("dsh_discard_changes", { session_id });
      return { list, result, traffic, fullList: full.list, fullTraffic: full.traffic, isolate };
    };
  },
});
