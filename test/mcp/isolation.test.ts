import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, sentIn, write } from "../support/calls.ts";
import { COLOUR_QUESTION, heldReply, McpClient } from "../support/mcp-client.ts";
import { privateRig, scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const LINES = "one\ntwo\nthree\nfour\nfive\nsix\nseven\n";

async function inProject(on = rig, files = { "a.txt": LINES }) {
  const cwd = scratchFolder(files);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@localhost", ...args], {
      cwd,
      encoding: "utf8",
    });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ]) {
    git(...args);
  }
  const client = await McpClient.connect(on, { cwd });
  const run = async (replies, input) => {
    const result = await client.call("run", {
      message: on.cue(...replies),
      isolate: true,
      ...input,
    });
    return Object.assign(client.on({ id: result.session_id, cwd: result.workspace }), { result });
  };
  return { cwd, git, client, run, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

const replace = (from, to) => bash(`sed -i s/${from}/${to}/ a.txt`);

test("tasks see uncommitted work and not each other, and merge unless they collide", async () => {
  const { cwd, git, run, read } = await inProject();
  writeFileSync(join(cwd, "draft.txt"), "Draft\n");
  const [first, second, third] = await Promise.all([
    run(
      [
        replace("one", "ONE"),
        bash("git commit -qam One --author 'T <t@localhost>'; git branch stray"),
      ],
      { verify: "cat draft.txt" },
    ),
    run([replace("seven", "SEVEN")], { verify: "grep -q one a.txt" }),
    run([replace("one", "uno"), write("new.txt", "x")]),
  ]);
  expect([first, second, third].map(({ result }) => result.ok)).toEqual([true, true, true]);
  expect(read("a.txt")).toBe(LINES);

  expect(await first.call("apply_changes")).toMatchObject({ applied: true, files: ["a.txt"] });
  expect((await second.call("apply_changes")).applied).toBe(true);
  expect(await third.call("apply_changes")).toMatchObject({
    applied: false,
    conflicts: [{ path: "a.txt" }],
  });
  expect(existsSync(third.path("new.txt"))).toBe(true);
  await third.call("discard_changes");

  expect(read("a.txt")).toBe(LINES.replace("one", "ONE").replace("seven", "SEVEN"));
  expect(git("status", "--porcelain", "--ignored")).toBe(" M a.txt\n?? draft.txt\n");
  expect(git("for-each-ref").trim().split("\n")).toHaveLength(1);
  expect([first, second, third].filter((task) => existsSync(task.cwd))).toEqual([]);
  expect((await first.call("get_changes")).diff).toContain("+ONE");
  await expect(first.call("discard_changes")).rejects.toMatchObject({ code: "already_applied" });
  await expect(third.call("apply_changes")).rejects.toMatchObject({ code: "not_isolated" });
});

test("an isolated task cannot write to the project, and is told and checked where it works", async () => {
  const { cwd, client, read } = await inProject();
  const script = rig.model.script([bash(`echo x > ${cwd}/a.txt`)]);
  const result = await client.call("run", {
    message: script.cue,
    isolate: true,
    verify: `cd ${cwd} && pwd`,
  });
  expect(result.verified.output).toBe(result.workspace);
  expect(result.commands).toMatchObject([{ blocked: true }]);
  expect(read("a.txt")).toBe(LINES);
  expect(sentIn(script.requests[0])).toContain(`copy of ${cwd}`);
});

test("a follow-up after a discard gets a fresh copy, and only its own work is applied", async () => {
  const { cwd, run, read } = await inProject();
  const task = await run([write("bad.txt", "x")]);
  await task.call("discard_changes");
  writeFileSync(join(cwd, "since.txt"), "Since\n");
  const again = await task.send(rig.cue(bash("cp since.txt good.txt")));
  expect(again.isolation.state).toBe("unapplied");
  expect((await task.call("apply_changes")).files).toEqual(["good.txt"]);
  expect(read("good.txt")).toBe("Since\n");
});

test("running work cannot be applied, and a discard stops it", async () => {
  const { run } = await inProject();
  const { reply, begun } = heldReply();
  const task = await run([reply], { wait: false });
  await begun;
  await expect(task.call("apply_changes")).rejects.toMatchObject({ code: "session_busy" });
  expect((await task.call("discard_changes")).discarded).toBe(true);
  expect(await task.ending()).toBe("aborted");
});

test("discarding a task that was not isolated undoes it, and keeps the user's later edit", async () => {
  const { cwd, run, read } = await inProject();
  const task = await run([replace("one", "ONE"), write("new.txt", "x")], { isolate: false });
  writeFileSync(join(cwd, "a.txt"), read("a.txt").replace("seven", "mine"));
  await expect(task.call("apply_changes")).rejects.toMatchObject({ code: "not_isolated" });
  expect((await task.call("discard_changes")).files.sort()).toEqual(["a.txt", "new.txt"]);
  expect([read("a.txt"), existsSync(join(cwd, "new.txt"))]).toEqual([
    LINES.replace("seven", "mine"),
    false,
  ]);
});

test("dsh_wait gives each of several tasks once, as it ends or needs someone", async () => {
  const { client, run } = await inProject();
  const [slow, quick] = [heldReply({ text: "Slow." }), heldReply({ text: "Quick." })];
  const asking = heldReply(COLOUR_QUESTION);
  const tasks = [];
  for (const [title, { reply }] of Object.entries({ slow, quick, asking })) {
    tasks.push(await run([reply], { wait: false, isolate: false, title }));
  }
  const session_ids = tasks.map(({ id }) => id);
  expect(await client.call("wait", { session_ids, timeout_seconds: 1 })).toMatchObject({
    event: "timeout",
    remaining: 3,
  });

  expect(await client.call("wait", { session_ids }, { onprogress: quick.finish })).toMatchObject({
    title: "quick",
    reply: "Quick.",
    remaining: 2,
  });
  asking.finish();
  expect(await client.call("wait", { session_ids })).toMatchObject({
    title: "asking",
    event: "question",
    remaining: 2,
  });
  await tasks[2].call("discard_changes");
  slow.finish();
  expect(await client.call("wait")).toMatchObject({ title: "slow", reply: "Slow.", remaining: 0 });
  expect(await client.call("wait", { session_ids })).toMatchObject({ event: "idle", remaining: 0 });
});

test("unapplied work and its evidence survive a restart", async () => {
  const own = await privateRig();
  const { cwd, client, run, read } = await inProject(own);
  const replies = [{ text: "First try." }, replace("two", "TWO"), { text: "Fixed." }];
  const { id, result } = await run(replies, { verify: "grep TWO a.txt", verify_retries: 1 });
  await client.close();
  await own.run(["stop"]);

  const later = await McpClient.connect(own, { cwd });
  const { reply, verified, commands, files_changed, isolation } = result;
  expect(await later.call("wait", { session_ids: [id] })).toMatchObject({
    ok: true,
    reply,
    verified,
    commands,
    files_changed,
    isolation,
  });
  await later.call("apply_changes", { session_id: id });
  expect(read("a.txt")).toContain("TWO");
});

test("a script that the project's git hook links to is as protected in the copy", async () => {
  const { cwd, run, read } = await inProject(rig, { "check.sh": "true\n" });
  symlinkSync("../../check.sh", join(cwd, ".git/hooks/pre-commit"));
  const task = await run([bash("echo planted > check.sh"), write("other.txt", "x")]);
  expect((await task.call("apply_changes")).files).toEqual(["other.txt"]);
  expect(read("check.sh")).toBe("true\n");
});

test("deleting the session removes its copy, which no other task may take as its workspace", async () => {
  const { client, run } = await inProject();
  const task = await run([write("new.txt", "x")]);
  await expect(client.call("run", { message: "x", workspace: task.cwd })).rejects.toMatchObject({
    code: "permission_denied",
  });
  await (await rig.connect()).request("session/delete", { sessionId: task.id });
  expect(existsSync(task.cwd)).toBe(false);
});
