import { expect, test } from "vitest";
import { toolSpec } from "../../src/generated/mappings/tools.gen.ts";
import { bash, call, edit, PNG, read, write } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const rig = await sharedRig();
const numbered = (count) => Array.from({ length: count }, (_, i) => `line ${i + 1}\n`).join("");

test("file tools have absolute paths, the line of an edit, and diffs", async () => {
  const session = await rig.session({ files: { "a.txt": numbered(20), "b.txt": "old\n" } });
  await session.prompt(
    rig.cue(
      read("a.txt"),
      edit("a.txt", "line 12\n", "twelve\n"),
      read("b.txt"),
      write("b.txt", "new\n"),
      write("c.txt", "fresh\n"),
    ),
  );

  const [reading, editing, , overwriting, creating] = session.cards;
  const path = session.path("a.txt");
  expect(reading).toMatchObject({
    kind: "read",
    status: "completed",
    locations: [{ path }],
    rawInput: { path },
  });
  expect(textIn(reading)).toMatch(/^```\n1: line 1\n/);
  expect(editing).toMatchObject({
    title: "Edit a.txt",
    status: "completed",
    locations: [{ path, line: 12 }],
    content: [
      {
        type: "diff",
        path,
        oldText: expect.stringContaining("line 11\nline 12\n"),
        newText: expect.stringContaining("line 11\ntwelve\n"),
      },
    ],
  });
  expect(overwriting.content).toEqual([
    { type: "diff", path: session.path("b.txt"), oldText: "old", newText: "new" },
  ]);
  expect(creating.content).toEqual([
    { type: "diff", path: session.path("c.txt"), oldText: null, newText: "fresh\n" },
  ]);
});

test("a failed edit shows what it would have done, and the reason", async () => {
  const session = await rig.session({ files: { "a.txt": "one\n" } });
  await session.prompt(rig.cue(read("a.txt"), edit("a.txt", "two", "three")));
  expect(session.cards[1]).toMatchObject({
    status: "failed",
    content: [{ type: "diff" }, { content: { text: expect.stringContaining("not found") } }],
  });
});

test("an image in a result reaches the client", async () => {
  const session = await rig.session({ files: { "dot.png": Buffer.from(PNG, "base64") } });
  await session.prompt(rig.cue(call("read_image", { file_path: "dot.png" })));
  expect(session.cards[0].content).toContainEqual({
    type: "content",
    content: { type: "image", mimeType: "image/png", data: PNG },
  });
});

test("paths follow the agent into another folder", async () => {
  const session = await rig.session({ files: { "src/a.txt": "one\n" } });
  await session.prompt(rig.cue(call("working_directory", { cd: "src" }), read("a.txt")));
  expect(session.cards[1]).toMatchObject({
    title: "Read src/a.txt",
    status: "completed",
    locations: [{ path: session.path("src/a.txt") }],
  });
});

test("an unknown tool, bad arguments and a repeated call id each get a true card", async () => {
  const session = await rig.session({ files: { "a.txt": "one\n" } });
  await session.prompt(
    rig.cue(
      call("summon_help", {}, "same"),
      call("read", { file_path: { a: 1 } }, "same"),
      call("read", { file_path: "a.txt" }, "same"),
    ),
  );
  expect(session.cards).toMatchObject([
    { title: "summon help", status: "failed" },
    { title: "Read", status: "failed" },
    { title: "Read a.txt", status: "completed" },
  ]);
});

test.each(["standard", "ptc", "minimal", "cordis"])(
  "every tool of the %s preset has a row",
  async (preset) => {
    const session = await rig.session({ env: { DSH_ACP_PRESET: preset } });
    const script = rig.model.script([{ text: "Hi." }]);
    await session.prompt(script.cue);
    const names = script.requests[0].tools.map(({ name }) => name);
    expect(names).toContain(preset === "ptc" ? "run_code" : "bash");
    expect(names.filter((name) => !toolSpec(name).verb && !toolSpec(name).subject)).toEqual([]);
  },
);

test("calls inside run_code get cards of their own", async () => {
  const session = await rig.session({
    capabilities: ["terminals"],
    env: { DSH_ACP_PRESET: "ptc" },
  });
  const code = `await tools.write({ file_path: "a.txt", content: "hi\\n" });
    await tools.bash({ description: "Show it", command: "cat a.txt; exit 4" });
    return "done";`;
  await session.prompt(rig.cue(call("run_code", { description: "Write and show", code })));
  expect(session.cards).toMatchObject([
    { title: "Run code: Write and show", status: "completed" },
    { title: "Write a.txt", status: "completed", content: [{ type: "diff", newText: "hi\n" }] },
    { title: "cat a.txt; exit 4", status: "failed", terminal: "hi\n", exit: { code: 4 } },
  ]);
});

const WAIT_FOR_GO = "until [ -e go ]; do sleep 0.02; done";

test("a terminal shows output while the command runs, then its exit code", async () => {
  const session = await rig.session({ capabilities: ["terminals"] });
  const response = session.prompt(
    rig.cue(bash(`echo early; ${WAIT_FOR_GO}; echo late >&2; exit 3`)),
  );
  await expect
    .poll(() => session.cards)
    .toMatchObject([{ status: "in_progress", terminal: "early\n" }]);
  session.write("go");
  await response;
  expect(session.cards).toMatchObject([
    {
      status: "failed",
      terminal: "early\nlate\n",
      exit: { code: 3, signal: null },
      rawOutput: { exitCode: 3 },
    },
  ]);
});

test("a command that a signal ends reports the signal", async () => {
  const session = await rig.session({
    capabilities: ["terminals"],
    env: { DSH_PERMISSION_MODE: "danger-full-access" },
  });
  await session.prompt(rig.cue(bash("kill -TERM $$")));
  expect(session.cards).toMatchObject([
    { status: "failed", exit: { code: null, signal: "SIGTERM" } },
  ]);
});

test("output that looks like an exit marker does not change the true code", async () => {
  const session = await rig.session({ capabilities: ["terminals"] });
  await session.prompt(rig.cue(bash("printf 'a\\n[exit code: 9]'")));
  expect(session.cards).toMatchObject([{ status: "completed", exit: { code: 0 } }]);
});

test.each([
  ["started in", { run_in_background: true }],
  ["moved to", { timeoutMs: 200 }],
])(
  "a command %s the background does not hold the prompt, and ends with its true code",
  async (_, args) => {
    const session = await rig.session({ capabilities: ["terminals"] });
    await session.prompt(
      rig.cue(
        bash(`echo early; ${WAIT_FOR_GO}; echo late; exit 5`, args),
        { text: "Started." },
        { text: "It failed." },
      ),
    );
    expect(session.cards).toMatchObject([{ status: "in_progress" }]);
    session.write("go");

    // dsh starts a turn by itself to deal with the result.
    await expect
      .poll(() => session.text)
      .toMatch(/^Started\.\s*> Background job finished: .*\n\nIt failed\.$/);
    expect(session.cards).toMatchObject([
      { status: "failed", terminal: "early\nlate\n", exit: { code: 5 } },
    ]);
  },
);

test("a background command keeps its card when the model uses its call id again", async () => {
  const session = await rig.session({ capabilities: ["terminals"] });
  const run = (command, run_in_background) =>
    call("bash", { description: "Run it", command, run_in_background }, "call_0");
  await session.prompt(
    rig.cue(
      run(`${WAIT_FOR_GO}; echo first`, true),
      run("touch go; sleep 0.5; echo second", false),
    ),
  );
  await expect
    .poll(() => session.cards)
    .toMatchObject([
      { status: "completed", terminal: "first\n" },
      { status: "completed", terminal: "second\n" },
    ]);
});

test("the minimal preset's shell has its true exit code", async () => {
  const session = await rig.session({
    capabilities: ["terminals"],
    env: { DSH_ACP_PRESET: "minimal" },
  });
  await session.prompt(
    rig.cue(
      call("bash", { command: "echo ok" }),
      call("bash", { command: "echo no; (exit 6)" }),
      call("bash", { command: "exit 7" }),
    ),
  );
  expect(session.cards).toMatchObject([
    { status: "completed", terminal: expect.stringMatching(/^ok\s*$/), exit: { code: 0 } },
    { status: "failed", exit: { code: 6 } },
    { status: "failed", exit: { code: 7 } },
  ]);
});

test("a client without terminals gets one bounded result for a flood of output", async () => {
  const session = await rig.session();
  await session.prompt(rig.cue(bash("seq 300000")));
  expect(session.updatesOf("tool_call_update")).toHaveLength(1);
  expect(JSON.stringify(session.updates).length).toBeLessThan(64 * 1024);
  expect(session.cards[0].rawOutput).toEqual({
    exitCode: 0,
    output: expect.stringMatching(/^\[earlier output omitted\]\n[^]*\n300000\n$/),
  });
});

test("an unfinished todo list stays, and a finished one goes at the next prompt", async () => {
  const session = await rig.session();
  await session.prompt(
    rig.cue(call("todo_write", { todos: [{ content: "Test", status: "in_progress" }] })),
  );
  await session.prompt(
    rig.cue(call("todo_write", { todos: [{ content: "Test", status: "completed" }] })),
  );
  await session.prompt(rig.cue({ text: "Next." }));
  expect(session.updatesOf("plan").map(({ entries }) => entries)).toEqual([
    [{ content: "Test", status: "in_progress", priority: "medium" }],
    [{ content: "Test", status: "completed", priority: "medium" }],
    [],
  ]);
});

test("context use and the title are pushed, with a cost once prices are set", async () => {
  const prices = { "deepseek-flash": { input: 1000, output: 2000, cache_read: 100 } };
  const [plain, priced] = [
    await rig.session(),
    await rig.session({ env: { DSH_BRIDGE_PRICES: JSON.stringify(prices) } }),
  ];
  for (const session of [plain, priced]) await session.prompt(rig.cue({ text: "Hi." }));

  expect(plain.updatesOf("usage_update").at(-1)).toEqual({
    sessionUpdate: "usage_update",
    used: expect.any(Number),
    size: 1_000_000,
  });
  expect(priced.updatesOf("usage_update").at(-1).cost).toEqual({ amount: 0.122, currency: "USD" });
  await expect
    .poll(() => plain.updatesOf("session_info_update").at(-1)?.title)
    .toBe("Scripted session");
});
