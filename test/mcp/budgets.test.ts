import { expect, test } from "vitest";
import { bash, read, subagent } from "../support/calls.ts";
import { heldReply, McpClient } from "../support/mcp-client.ts";
import { sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const newSession = async (options) => (await McpClient.connect(rig, options)).session();
const endless = () => rig.model.script(Array(30).fill(read("missing.txt")));
const PRICES = { DSH_BRIDGE_PRICES: '{"deepseek-flash":{"input":1000,"output":0,"cache_read":0}}' };

// Each scripted request takes 130 tokens, and at these prices costs 0.1.
test.each([
  ["steps", 3],
  ["tokens", 300],
  ["cost", 0.25],
])(
  "a limit on %s ends the work before the next request, and the session goes on",
  async (limit, most) => {
    const session = await newSession({ env: PRICES });
    const script = endless();
    const result = await session.send(script.cue, { budget: { [limit]: most }, verify: "true" });
    expect(result).toMatchObject({
      ok: false,
      finish_reason: "budget",
      budget_exceeded: limit,
      verified: { ok: false },
    });
    expect(script.requests).toHaveLength(3);
    expect(await session.send(rig.cue({ text: "On." }))).toMatchObject({ ok: true, reply: "On." });
  },
);

test("work that fits its budget exactly is not cut short", async () => {
  const session = await newSession();
  expect(
    (await session.send(rig.cue(read("a"), { text: "Hi." }), { budget: { steps: 2 } })).ok,
  ).toBe(true);
});

test("subagents spend from the same budget", async () => {
  const session = await newSession();
  const child = endless();
  const parent = rig.model.script([subagent("Help", child.cue), { text: "Waiting." }]);
  const result = await session.send(parent.cue, { budget: { steps: 6 } });
  expect(result.budget_exceeded).toBe("steps");
  expect(parent.requests.length + child.requests.length).toBe(6);
  expect(await session.status()).toBe("idle");
});

test("a limit on seconds stops a model that hangs, and a job that outlives the work", async () => {
  const session = await newSession();
  const hung = await session.send(rig.cue(heldReply().reply), { budget: { seconds: 0.3 } });
  expect(hung).toMatchObject({ finish_reason: "budget", budget_exceeded: "seconds" });

  const cue = rig.cue(bash("sleep 500", { run_in_background: true }));
  const result = await session.send(cue, { budget: { seconds: 1.5 }, include_jobs: true });
  expect(result).toMatchObject({ pending: false, jobs: [], budget_exceeded: "seconds" });
});

test("the operator's cap holds with no budget, and against a higher one", async () => {
  const session = await newSession({ args: ["--max-steps", "2"] });
  for (const budget of [undefined, { steps: 20 }]) {
    const script = endless();
    expect((await session.send(script.cue, { budget })).budget_exceeded).toBe("steps");
    expect(script.requests).toHaveLength(2);
  }
});

test("a limit on cost is refused where no price is known", async () => {
  const session = await newSession();
  await expect(session.send("x", { budget: { cost: 1 } })).rejects.toThrow("DSH_BRIDGE_PRICES");
});
