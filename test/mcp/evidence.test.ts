import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, call, PNG, sentIn, subagent, write } from "../support/calls.ts";
import { approve, COLOUR_QUESTION, heldReply, McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const newSession = async (input, options) => (await McpClient.connect(rig, options)).session(input);
const PRICES = {
  DSH_BRIDGE_PRICES: '{"deepseek-flash":{"input":1000,"output":2000,"cache_read":0}}',
};
const job = (command) => bash(command, { run_in_background: true });
const AWAIT_GO = "until [ -e go ]; do sleep 0.05; done";

test("failed and blocked commands show, whatever the model says and however many follow", async () => {
  const session = await newSession({}, { env: PRICES });
  const forbidden = `touch ${scratchFolder()}/x`;
  const later = { calls: [1, 2, 3, 4, 5, 6].flatMap((n) => bash(`echo ${n}`).calls) };
  const cue = rig.cue(bash("echo broken; exit 1"), bash(forbidden), later, {
    text: "All is well.",
  });
  const result = await session.send(cue);
  expect(result).toMatchObject({ reply: "All is well.", commands_failed: 2 });
  expect(result.commands).toMatchObject([
    { exit_code: 1, blocked: false, output: expect.stringContaining("broken") },
    { command: forbidden, exit_code: 1, blocked: true },
    ...[2, 3, 4, 5, 6].map((n) => ({ command: `echo ${n}`, exit_code: 0, state: "exited" })),
  ]);
  expect(result.cost).toEqual({ amount: 0.48, currency: "USD" });
});

test("a command that code runs shows too", async () => {
  const code = 'await tools.bash({ description: "Run", command: "(exit 4)" })';
  const session = await newSession({ mode: "ptc" });
  const { commands } = await session.send(rig.cue(call("run_code", { description: "Run", code })));
  expect(commands).toMatchObject([{ command: "(exit 4)", exit_code: 4 }]);
});

test("every way to an ending gives the whole outcome, a subagent's part included", async () => {
  const session = await newSession();
  await session.send("Earlier work");
  const child = heldReply(bash("echo x > child.txt; exit 2"));
  const cue = rig.cue(
    subagent("Help", rig.cue(child.reply)),
    { text: "The finding." },
    { text: "Noted." },
  );
  await session.send(cue, { wait: false });
  await child.begun;
  await expect.poll(async () => (await session.call("get_status")).last_turn.turn).toBe(2);
  const timedOut = await session.call("wait", { timeout_seconds: 1 });
  expect(timedOut).toMatchObject({ pending: true, last_turn: null });
  expect(timedOut.activity).toContain("subagent");
  expect(timedOut.activity).not.toContain("completed");

  child.finish();
  await expect.poll(session.status).toBe("idle");
  const whole = {
    reply: "The finding.\n\nNoted.",
    files_changed: [{ path: "child.txt", change: "created" }],
    commands: [{ exit_code: 2 }],
  };
  expect(await session.call("wait")).toMatchObject({ event: "turn_end", ...whole });
  expect(await session.call("wait")).toMatchObject({ event: "idle", ...whole });
  const { files_changed } = await session.send(rig.cue(write("b.txt", "x")));
  expect(files_changed).toMatchObject([{ path: "b.txt" }]);
});

test("an answer says what to call next", async () => {
  const session = await newSession();
  const [{ call_id }] = (await session.send(rig.cue(COLOUR_QUESTION, { text: "Blue it is." })))
    .pending_questions;
  const { next } = await session.call("answer_question", {
    call_id,
    answers: [{ id: "colour", selected: ["Blue"] }],
  });
  expect((await session.client.call("wait", JSON.parse(/\{.*\}/.exec(next)[0]))).reply).toBe(
    "Blue it is.",
  );
});

test("a slow command that became a job is named, and can be awaited with what dsh does next", async () => {
  const session = await newSession();
  const cue = rig.cue(
    bash(AWAIT_GO, { timeoutMs: 300 }),
    { text: "Started." },
    write("late.txt", "x"),
    { text: "Finished." },
  );
  const sent = await session.send(cue);
  expect(sent).toMatchObject({ jobs: [{ command: AWAIT_GO }], commands: [{ state: "running" }] });
  expect(sent.next).toContain("include_jobs");

  const onprogress = () => writeFileSync(session.path("go"), "");
  const ended = await session.call("wait", { include_jobs: true }, { onprogress });
  expect(ended).toMatchObject({
    reply: "Started.\n\nFinished.",
    jobs: [],
    commands: [{ exit_code: 0 }],
  });
  expect(ended.files_changed).toContainEqual({ path: "late.txt", change: "created" });
});

test.each(["stop_session", "stop_client_sessions"])(
  "%s ends a job, and dsh does not wake",
  async (tool) => {
    const session = await newSession();
    const script = rig.model.script([job(AWAIT_GO), { text: "Started." }]);
    await session.send(script.cue);
    await (tool === "stop_session" ? session : session.client).call(tool);
    expect(await session.call("wait", { include_jobs: true })).toMatchObject({
      jobs: [],
      commands: [{ state: "stopped" }],
    });
    expect(await session.send("Next")).toMatchObject({ turn: 2 });
    expect(sentIn(script.requests[2])).toContain("no longer run");
  },
);

test("verify runs in the sandbox with the caller's variables, and overrules the model", async () => {
  const session = await newSession({}, { env: { FLAVOUR: "mint" } });
  const outside = join(scratchFolder(), "x");
  const failed = await session.send(rig.cue({ text: "All tests pass." }), {
    verify: `echo $FLAVOUR; touch ${outside}`,
  });
  expect(failed).toMatchObject({ ok: false, finish_reason: "completed", outcome: "incomplete" });
  expect(failed.verified).toMatchObject({ ok: false, exit_code: 1, blocked: true, attempts: 1 });
  expect(failed.verified.output).toMatch(/^mint\n/);
  expect(existsSync(outside)).toBe(false);
  expect(await session.send("Again")).not.toHaveProperty("verified");
});

test("a failed check goes back to dsh as often as was allowed, and no more", async () => {
  const session = await newSession();
  const script = rig.model.script([{ text: "Done?" }, write("fixed", ""), { text: "Fixed." }]);
  const fixed = await session.send(script.cue, { verify: "ls fixed", verify_retries: 3 });
  expect(fixed).toMatchObject({
    ok: true,
    reply: "Fixed.",
    verified: { ok: true, attempts: 2 },
    files_changed: [{ path: "fixed" }],
  });
  expect(sentIn(script.requests[1])).toContain("No such file");
  const hopeless = await session.send("Try", { verify: "false", verify_retries: 2 });
  expect(hopeless).toMatchObject({ ok: false, turn_count: 3, verified: { attempts: 3 } });
});

test("in ask mode the person approves the check, and without that it does not run", async () => {
  const answers = [{ action: "decline" }, approve()];
  const session = await newSession({ permission: "ask" }, { onForm: () => answers.shift() });
  const refused = await session.send("One", { verify: "touch ran", verify_retries: 1 });
  expect(refused).toMatchObject({
    ok: false,
    turn_count: 1,
    verified: { ok: false, exit_code: null },
  });
  expect(existsSync(session.path("ran"))).toBe(false);
  expect((await session.send("Two", { verify: "touch ran" })).verified.ok).toBe(true);
  expect(session.client.forms[1].message).toContain("touch ran");
});

test("a stop ends a check that hangs", async () => {
  const session = await newSession();
  await session.send("Go", { verify: "touch began; sleep 500", wait: false });
  await expect.poll(() => existsSync(session.path("began"))).toBe(true);
  await session.call("stop_session");
  expect(await session.call("wait")).toMatchObject({
    ok: false,
    finish_reason: "aborted",
    verified: { ok: false },
  });
});

test("a protected file that a check makes is taken back, and is no change of the task's", async () => {
  const session = await newSession({ files: { "deep/a.txt": "" } });
  const verify = "mkdir deep/.zed && echo x > deep/.zed/tasks.json; touch ran";
  expect((await session.send("Go", { verify })).files_changed).toMatchObject([{ path: "ran" }]);
  expect(existsSync(session.path("deep/.zed/tasks.json"))).toBe(false);
});

test("a narrower mode ends a check that is running", async () => {
  const session = await newSession();
  await session.send("Go", { verify: "touch began; sleep 500", wait: false });
  await expect.poll(() => existsSync(session.path("began"))).toBe(true);
  await session.call("set_permission", { permission: "read-only" });
  expect((await session.call("wait")).verified).toMatchObject({
    ok: false,
    exit_code: null,
    output: expect.stringContaining("less access"),
  });
});

test("output_schema gives a validated answer, after asking again if need be", async () => {
  const session = await newSession();
  const output_schema = {
    type: "object",
    required: ["count"],
    properties: { count: { type: "integer" } },
  };
  const script = rig.model.script([
    { text: '{"count":"3"}' },
    { text: 'Here:\n```json\n{"count":3}\n```' },
  ]);
  expect(await session.send(script.cue, { output_schema })).toMatchObject({
    ok: true,
    output: { count: 3 },
  });
  expect(sentIn(script.requests[0])).toContain("JSON Schema");
  expect(sentIn(script.requests[1])).toContain("output/count must be integer");

  const never = await session.send("Count", { output_schema });
  expect(never).toMatchObject({
    ok: false,
    turn_count: 3,
    output_error: "The reply holds no JSON value.",
  });
  await expect(session.send("x", { output_schema: { type: "thing" } })).rejects.toThrow(
    "output_schema cannot be used",
  );
});

test("dsh_run takes a title, files and images, and works in the client's project", async () => {
  const cwd = scratchFolder({ "notes.md": "Notes\n", "shot.png": Buffer.from(PNG, "base64") });
  const client = await McpClient.connect(rig, { cwd });
  const script = rig.model.script([write("a.txt", "A")]);
  const result = await client.call("run", {
    message: script.cue,
    title: "Look",
    files: ["notes.md", "shot.png"],
  });
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe("A");
  expect(sentIn(script.requests[0])).toContain(join(cwd, "notes.md"));
  expect(sentIn(script.requests[0])).toContain('"type":"image"');
  expect((await client.call("get_session", { session_id: result.session_id })).title).toBe("Look");

  await expect(client.call("run", { message: "x", files: ["none.md"] })).rejects.toThrow("none.md");
  await expect(client.call("run", { message: "x", workspace: join(cwd, "typo") })).rejects.toThrow(
    "not a folder",
  );
  expect((await client.call("list_sessions", { workspace: cwd, include_blank: true })).count).toBe(
    1,
  );
});

test("a client's root is its project, and another folder takes the person's approval", async () => {
  const [root, elsewhere] = [scratchFolder(), scratchFolder()];
  const answers = [{ action: "decline" }, approve()];
  const options = {
    era: "legacy",
    cwd: scratchFolder(),
    roots: [root],
    onForm: () => answers.shift(),
  };
  const client = await McpClient.connect(rig, options);
  expect((await client.call("run", { message: "Go" })).workspace).toBe(root);
  const there = () => client.call("run", { message: "Go", workspace: elsewhere, isolate: true });
  await expect(there()).rejects.toMatchObject({ code: "permission_denied" });
  expect((await there()).isolation.project).toBe(elsewhere);
  expect(client.forms[0].message).toContain(elsewhere);
});

test("a form about a folder also reaches a client that answers by repeating its call", async () => {
  const client = await McpClient.connect(rig, { cwd: scratchFolder(), onForm: approve });
  expect((await client.call("run", { message: "Go", workspace: scratchFolder() })).ok).toBe(true);
  expect(client.forms).toHaveLength(1);
});

test.each([
  ["standard", (path) => bash(`touch ${path}; true`), 0],
  ["minimal", (path) => call("bash", { command: `touch ${path}` }), 1],
])(
  "in the %s preset a blocked command shows where dsh does not notice",
  async (mode, reply, exit_code) => {
    const session = await newSession({ mode });
    const result = await session.send(rig.cue(reply(join(scratchFolder(), "x"))));
    expect(result).toMatchObject({ commands: [{ blocked: true, exit_code }], commands_failed: 1 });
  },
);

test("a late wait gives the last message's own ending, and a notice comes once", async () => {
  const session = await newSession({ files: { "broken.png": Buffer.from([0, 255, 0, 1]) } });
  const { notices } = await session.send(rig.cue({ text: "Seen." }), { files: ["broken.png"] });
  expect(notices).toEqual([expect.stringContaining("attached as a file")]);
  await session.send("/permission read-only", { wait: false });
  await expect.poll(session.status).toBe("idle");
  const late = await session.call("wait");
  expect([late.turn, late.notices]).toEqual([null, undefined]);
  expect(late.reply).not.toBe("Seen.");
});
