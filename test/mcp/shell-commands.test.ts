import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { bash, read, sentIn, subagent, write } from "../support/calls.ts";
import { afterTest } from "../support/checks.ts";
import { COLOUR_QUESTION, heldReply } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const sessionIn = (stderr) => /^Session ([\w-]+),/m.exec(stderr)[1];

function start(args) {
  const child = spawn(process.execPath, [CLI_FILE, ...args], {
    env: rig.env,
    cwd: scratchFolder(),
    stdio: ["ignore", "pipe", "pipe"],
  });
  afterTest(() => child.kill());
  return child;
}

test("run puts the reply on stdout and progress on stderr, reads stdin, and can be continued", async () => {
  const cwd = scratchFolder();
  const script = rig.model.script([
    { text: "Let me look.", ...bash("exit 3") },
    COLOUR_QUESTION,
    write("a.txt", "x"),
    { text: "Fixed." },
  ]);
  const first = await rig.run(["run", script.cue, "--verify", "ls a.txt"], {
    cwd,
    input: "The log says 世界",
  });
  expect(first).toMatchObject({ code: 0, stdout: "Fixed.\n" });
  expect(first.stderr).toMatch(
    /^Let me look.\n· exit 3\n✗ Exit code 3\n[^]*Check: ls a.txt passed\ncreated a.txt\n/,
  );
  expect(sentIn(script.requests[0])).toContain("The log says 世界");
  expect(sentIn(script.requests[2])).toContain("Nobody can answer");

  const next = rig.model.script([{ text: "Again." }]);
  const second = await rig.run(["run", "--session", sessionIn(first.stderr), "--json"], {
    cwd,
    input: next.cue,
  });
  expect(JSON.parse(second.stdout)).toMatchObject({ ok: true, turn: 2, reply: "Again." });
  expect(second.stderr).not.toContain("exit 3");
});

test.each([
  ["a failed check", [], ["--verify", "echo 2 tests failed; false"], "2 tests failed"],
  ["a failed model", [{ status: 400 }], [], "The work failed"],
  ["a spent budget", [read("a"), read("b")], ["--max-steps", "1"], "--max-steps"],
])("run exits with 1 after %s", async (_, replies, args, complaint) => {
  const { code, stderr } = await rig.run(["run", "-q", rig.cue(...replies), ...args], {
    cwd: scratchFolder(),
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining(complaint)]);
});

test("run prints a long reply whole, and an answer to a schema as JSON", async () => {
  const cwd = scratchFolder({ "schema.json": '\uFEFF{"type":"array"}' });
  const long = `x${"😀".repeat(45_000)}`;
  expect((await rig.run(["run", rig.cue({ text: long })], { cwd })).stdout).toBe(`${long}\n`);
  const args = ["run", rig.cue({ text: "It is [1, 2]." }), "--output-schema", "schema.json"];
  expect(await rig.run(args, { cwd })).toMatchObject({ code: 0, stdout: "[1,2]\n" });
});

test("run --isolate --apply merges only work that passes, and leaves the rest to apply or discard", async () => {
  const cwd = scratchFolder();
  const task = (name, verify) =>
    rig.run(["run", rig.cue(write(name, "x")), "--isolate", "--apply", "--verify", verify], {
      cwd,
    });
  const [good, bad] = await Promise.all([task("good", "true"), task("bad", "false")]);
  expect([
    good.code,
    bad.code,
    existsSync(join(cwd, "good")),
    existsSync(join(cwd, "bad")),
  ]).toEqual([0, 1, true, false]);
  const id = sessionIn(bad.stderr);
  expect(bad.stderr).toContain(`dsh-bridge apply ${id}`);
  expect((await rig.run(["apply", id], { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, "bad"), "utf8")).toBe("x");
  expect(await rig.run(["discard", id], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("applied"),
  });
});

test("run still prints the reply when --apply cannot be done", async () => {
  const cwd = scratchFolder();
  const id = sessionIn((await rig.run(["run", "Hello"], { cwd })).stderr);
  const args = ["run", rig.cue({ text: "Done." }), "--session", id, "--apply"];
  expect(await rig.run(args, { cwd })).toMatchObject({
    code: 1,
    stdout: "Done.\n",
    stderr: expect.stringContaining("not isolated"),
  });
});

test("run with no task is a misuse", async () => {
  expect(await rig.run(["run"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give a task"),
  });
});

test("Ctrl-C stops the work, and still names the session", async () => {
  const { reply, begun } = heldReply();
  const child = start(["run", rig.cue(reply)]);
  const stderr = text(child.stderr);
  await begun;
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
  expect(await stderr).toMatch(/Session [^]*did not finish: aborted/);
});

test("watch follows an editor's turn and its subagent live, and ends with it", async () => {
  const session = await rig.session();
  const { reply, begun, finish } = heldReply({
    text: "\x1b[2JHalf way.",
    ...subagent("Help", rig.cue(bash("echo child"))),
  });
  const cue = rig.cue(bash("echo first"), reply);
  const prompting = session.prompt(cue);
  await begun;
  const child = start(["watch", session.id]);
  let shown = "";
  child.stdout.on("data", (chunk) => (shown += chunk));
  const closed = once(child, "close");
  await expect.poll(() => shown).toBe(`> ${cue}\n· echo first\n`);
  finish();
  await prompting;
  expect(await closed).toEqual([0, null]);
  expect(shown).toMatch(/^Half way.$[^]*^    · echo child$/m);
  expect(shown.match(/echo first/g)).toHaveLength(1);
});
