// homes/0.1.0 is a DSH_HOME that the first release wrote, on the scripted model. Never edit it:
// whatever changes in the formats, these tests must keep passing.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { sentIn } from "../support/calls.ts";
import { afterTest } from "../support/checks.ts";
import { McpClient } from "../support/mcp-client.ts";
import { Rig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const IDS = {
  edited: "session-895db708-9974-4de4-b88a-20875e3ab17f",
  fork: "session-8d2a3936-9f10-46e9-beb9-36f07291cbbf",
  draft: "session-31a932d8-d910-48c6-a2dc-cf5fa665412b",
  delegated: "session-6dba3e7b-c815-4847-8002-ffd7cdb5b213",
  withRoots: "session-a5301a5b-97a8-457d-adf0-07a3617f38e9",
};
const REQUEST_ID = "dadcb05c-f154-4fca-bdec-a9e888c6aa27";
/** The logs name this folder, and a session goes on only where its folder exists. Nothing is written in it. */
const cwd = "/tmp/dsh-bridge-fixture/shop";

const rig = await Rig.create();
cpSync(join(import.meta.dirname, "homes/0.1.0"), rig.dshHome, { recursive: true });
mkdirSync(cwd, { recursive: true });
afterAll(() => rig.stop());

const load = async (id) => (await rig.connect()).open({ id, cwd });
const picksOf = ({ response }) =>
  Object.fromEntries(response.configOptions.map(({ id, currentValue }) => [id, currentValue]));

function expectSharedHistory({ transcript, cards }) {
  const said = (role) => transcript.filter((entry) => entry.role === role).map(({ text }) => text);
  expect(said("user").slice(0, 2)).toEqual([
    "Fix the cart.",
    "[image]Ask a helper about this picture.",
  ]);
  expect(said("thought")).toEqual(["Read it first."]);
  expect(said("agent").join()).toMatch(/The cart is fixed\..*The helper says red\./s);
  expect(cards.map(({ status }) => status)).toEqual(Array(4).fill("completed"));
  const [, edit, command, subagent] = cards;
  expect(edit.content).toMatchObject([{ type: "diff", newText: expect.stringContaining("= 1") }]);
  expect(textIn(command)).toContain("3 passed");
  expect(textIn(subagent)).toContain("It is red.");
}

describe("a home of the first release", () => {
  test("lists its sessions by title", async () => {
    const { sessions } = await (await rig.connect()).request("session/list", { cwd });
    expect(sessions.map(({ sessionId }) => sessionId).sort()).toEqual(
      [IDS.edited, IDS.fork].sort(),
    );
    expect(sessions.map(({ title }) => title).sort()).toEqual(["Cart repair", "Scripted session"]);
  });

  test("gives a fork its own turn, and its source's with their subagent", async () => {
    const fork = await load(IDS.fork);
    expectSharedHistory(fork);
    expect(fork.text).toMatch(/Here is another way\.$/);
  });

  test("keeps the picks of sessions that were never prompted", async () => {
    expect(picksOf(await load(IDS.draft))).toMatchObject({ mode: "plan" });
    const agent = await McpClient.connect(rig);
    expect(await agent.call("get_session", { session_id: IDS.draft })).toMatchObject({
      title: "Not begun",
      blank: true,
    });
    expect(
      JSON.stringify(await agent.call("get_session", { session_id: IDS.withRoots })),
    ).toContain("/tmp/dsh-bridge-fixture/assets");
  });

  test("keeps results, diffs, workspaces and archive marks", async () => {
    const agent = await McpClient.connect(rig);
    const delegated = agent.on({ id: IDS.delegated });
    expect(await delegated.call("get_turn_result", { request_id: REQUEST_ID })).toMatchObject({
      finish_reason: "completed",
      reply: "The notes are written.",
    });
    expect((await delegated.call("get_changes")).diff).toContain("+# Notes\n");
    expect((await agent.on({ id: IDS.edited }).call("get_changes")).diff).toContain(
      "-export const total = 0;\n+export const total = 1;\n",
    );
    await expect(delegated.send("More.")).rejects.toMatchObject({ code: "session_archived" });
    expect((await agent.call("list_workspaces")).workspaces).toMatchObject([{ path: cwd }]);
  });

  test("replays a session whole, with its picks, and goes on with it", async () => {
    const session = await load(IDS.edited);
    expectSharedHistory(session);
    expect(picksOf(session)).toMatchObject({
      mode: "ask",
      model: "deepseek-official/deepseek-v4-pro",
    });
    const script = rig.model.script([{ text: "Still here." }]);
    expect(await session.prompt(script.cue)).toMatchObject({ stopReason: "end_turn" });
    expect(script.requests[0].model).toBe("deepseek-v4-pro");
    expect(sentIn(script.requests[0])).toContain("The cart is fixed.");
  });
});

describe("a file that is damaged, or from a later release", () => {
  /** Replaces a file of the bridge's until the test ends. */
  function spoil(name, change) {
    const file = join(rig.dshHome, "bridge", name);
    const original = readFileSync(file, "utf8");
    writeFileSync(file, change(original));
    afterTest(() => writeFileSync(file, original));
    return file;
  }
  const withFields = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });

  test.each([
    ["zeros", (text) => "\0".repeat(text.length), "is damaged: it is not JSON"],
    ["null", () => "null", "is damaged: version must be 1"],
    ["a missing field", withFields({ choices: undefined }), "is damaged: choices is required"],
    ["a wrong type", withFields({ cwd: 7 }), "is damaged: cwd must be string"],
    ["a later version", withFields({ version: 2 }), "has format 2, and this dsh-bridge reads 1"],
  ])("a session's record with %s is named, with the cause", async (_, change, cause) => {
    const file = spoil(`sessions/${IDS.fork}.json`, change);
    await expect(load(IDS.fork)).rejects.toMatchObject({
      message: expect.stringContaining(`${file} ${cause}`),
      data: { code: "state_unreadable" },
    });
  });

  test("a list of workspaces in the wrong shape is an error, and not an empty list", async () => {
    spoil("workspaces.json", withFields({ workspaces: {} }));
    await expect((await McpClient.connect(rig)).call("list_workspaces")).rejects.toMatchObject({
      code: "state_unreadable",
      message: expect.stringContaining("workspaces must be array"),
    });
  });

  test.each([
    ["zeros", (text) => "\0".repeat(text.length)],
    ["a line that is no note", (text) => `${text}\n{"after":3,"event":null}${text}`],
  ])("notes with %s cost only themselves, and the user is told", async (_, change) => {
    spoil(`notes/${IDS.fork}.v1.jsonl`, change);
    const fork = await load(IDS.fork);
    expect(fork.text).toContain("Here is another way.");
    expect(fork.text).toContain("v1.jsonl` is damaged");
  });
});
