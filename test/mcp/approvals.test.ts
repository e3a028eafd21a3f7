import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { call, sentIn, subagent, write } from "../support/calls.ts";
import { approve, McpClient, serveHttp } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const PLAN = call("exit_plan_mode", { plan: "# Plan\n\nWrite a.txt." });
const never = () => new Promise(() => {});

describe.each([
  ["stdio", "legacy"],
  ["stdio", "modern"],
  ["http", "legacy"],
  ["http", "modern"],
])("over %s, %s", (transport, era) => {
  async function connect(onForm, env = {}) {
    const server = transport === "http" ? await serveHttp(rig, { env }) : undefined;
    return McpClient.connect(rig, { server, era, onForm, env });
  }

  test("the person sees each edit and decides, and the task is sent once", async () => {
    const answers = [
      approve(),
      { action: "decline" },
      { action: "accept", content: { approve: false } },
    ];
    const client = await connect(() => answers.shift());
    const message = rig.cue(
      write("yes.txt", "Hello\n"),
      write("no.txt", "x"),
      write("unticked.txt", "x"),
    );
    const result = await client.call("run", {
      workspace: scratchFolder(),
      permission: "ask",
      message,
    });
    expect(client.forms[0].message).toContain("+Hello");
    expect(result).toMatchObject({
      turn: 1,
      files_changed: [{ path: "yes.txt" }],
      denied: Array(2).fill({ tool: "write", reason: "The person declined." }),
    });
    expect(
      (await client.call("list_sessions", { workspace: result.workspace, include_blank: true }))
        .count,
    ).toBe(1);
  });

  test("without elicitation an approval is denied at once, and the result says so", async () => {
    const session = await (await connect()).session({ permission: "ask" });
    const { denied, pending } = await session.send(rig.cue(write("a.txt", "x")));
    expect([pending, denied]).toEqual([
      false,
      [{ tool: "write", reason: expect.stringContaining("elicitation") }],
    ]);
    expect(existsSync(session.path("a.txt"))).toBe(false);
  });

  test("a form that nobody answers is denied at the deadline, and a late yes does nothing", async () => {
    const { promise: late, resolve: answer } = Promise.withResolvers();
    const client = await connect(era === "legacy" ? never : () => late, {
      DSH_BRIDGE_APPROVAL_SECONDS: "1",
    });
    const session = await client.session({ permission: "ask" });
    const sending = session.send(rig.cue(write("a.txt", "x")));
    await expect.poll(session.ending).toBe("completed");
    answer(approve());
    expect((await sending).denied).toEqual([
      { tool: "write", reason: "Nobody approved it within 1 s." },
    ]);
    expect(existsSync(session.path("a.txt"))).toBe(false);
  });
});

test("a task with more approvals than one call can carry finishes over several waits", async () => {
  const client = await McpClient.connect(rig, { onForm: approve });
  const session = await client.session({ permission: "ask" });
  let result = await session.send(
    rig.cue(...Array.from({ length: 12 }, (_, i) => write(`${i}.txt`, "x"))),
  );
  while (result.pending) result = await session.call("wait", { since: result.cursor });
  expect((await session.call("get_changes")).files_changed_total).toBe(12);
});

test("a plan goes to the person, and the calling agent can neither see nor answer it as a question", async () => {
  const answers = [
    { action: "accept", content: { approve: false, feedback: "Be brief." } },
    approve(),
  ];
  const client = await McpClient.connect(rig, { onForm: () => answers.shift() });
  const session = await client.session({ permission: "plan" });
  const review = call("exit_plan_mode", PLAN.calls[0].input, "call_review");
  const script = rig.model.script([review, PLAN, write("a.txt", "x")]);
  const { request_id } = await session.send(script.cue, { wait: false });
  await expect.poll(() => session.call("get_status")).toMatchObject({ waiting_for_approval: true });
  expect((await session.call("get_questions")).count).toBe(0);
  await expect(
    session.call("answer_question", {
      call_id: "call_review",
      answers: [{ id: "plan-review", selected: ["Approve"] }],
    }),
  ).rejects.toMatchObject({ code: "question_not_found" });

  await session.call("wait", { request_id });
  expect(client.forms[0].message).toContain("Write a.txt.");
  expect(sentIn(script.requests[1])).toContain("Be brief.");
  expect(existsSync(session.path("a.txt"))).toBe(true);
});

test("without elicitation a plan is not approved", async () => {
  const session = await (await McpClient.connect(rig)).session({ permission: "plan" });
  const { denied } = await session.send(rig.cue(PLAN, write("a.txt", "x")));
  expect(denied).toMatchObject([{ tool: "exit_plan_mode" }, { tool: "write" }]);
  expect(existsSync(session.path("a.txt"))).toBe(false);
});

test("what a mode refuses without asking is in the result too", async () => {
  const client = await McpClient.connect(rig, { onForm: approve });
  const planning = await client.session({ permission: "plan" });
  expect((await planning.send(rig.cue(write("a.txt", "x")))).denied).toEqual([
    { tool: "write", reason: expect.stringContaining("Plan mode") },
  ]);
  const asking = await client.session({ permission: "ask" });
  const task = subagent("Write", rig.cue(write("a.txt", "x")));
  expect((await asking.send(rig.cue(task))).denied).toEqual([
    { tool: "write", reason: expect.stringContaining("subagent") },
  ]);
  expect(client.forms).toEqual([]);
});
