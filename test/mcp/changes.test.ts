import { existsSync, globSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOf, gitApply, lines, repository, sh, treeOf } from "../changes/disk.ts";
import { meanwhile } from "../changes/editor.ts";
import { bash, call, edit, read, subagent, write } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const newSession = async (input) => (await McpClient.connect(rig)).session(input);
const sessionIn = (workspace) => newSession({ workspace });
const changedIn = async (session, input) =>
  (await session.call("get_changes", input)).files_changed
    .map((file) => Object.values(file).join(" "))
    .sort();

async function wholePatch(session, max_chars = 9000) {
  let patch = "";
  for (let page = { has_more: true }; page.has_more; patch += page.diff) {
    page = await session.call("get_changes", { cursor: page.next_cursor, max_chars });
    expect(page.diff.length).toBeLessThanOrEqual(max_chars + 1);
  }
  return patch;
}

test("a turn's diff is its own, and a session's is net of all turns", async () => {
  const session = await newSession({ files: { "a.txt": "one\n", "b.txt": "same\n" } });
  await session.send(
    rig.cue(
      read("a.txt"),
      edit("a.txt", "one", "two"),
      read("b.txt"),
      edit("b.txt", "same", "other"),
    ),
  );
  await session.send(rig.cue(edit("a.txt", "two", "three"), bash("echo same > b.txt")));
  expect((await session.call("get_changes", { turn: 2 })).diff).toContain("-two\n+three\n");
  expect(await session.call("get_changes")).toMatchObject({
    diff: "diff --git a/a.txt b/a.txt\n--- a/a.txt\n+++ b/a.txt\n@@ -1,1 +1,1 @@\n-one\n+three\n",
    files_changed: [{ path: "a.txt", change: "modified" }],
    commands_run: 1,
    changes_note: "",
  });
});

test("every kind of change by commands and file tools is listed, and the pages join into a patch that git applies", async () => {
  const project = repository({
    ".gitignore": "*.log\n",
    "big.txt": lines(3000, "old"),
    "crlf.txt": "\ufeffa\r\nb\r\n",
    "formatted.txt": "a\nb\n",
    "gone.txt": "gone\n",
    "moved.txt": lines(20, "moved"),
    "run.sh": "true\n",
    "名 前.txt": "no newline",
  });
  const old = copyOf(project);
  const session = await sessionIn(project);
  await session.send(
    rig.cue(
      ...["big.txt", "crlf.txt", "名 前.txt"].map(read),
      write("big.txt", lines(3000, "new")),
      edit("crlf.txt", "b", "c"),
      write("名 前.txt", "still none"),
      write("sub/new.txt", "😀".repeat(9000)),
      write("empty.txt", ""),
      write("scratch.log", "scratch\n"),
      bash("sed -i s/a/A/ formatted.txt"),
      read("formatted.txt"),
      edit("formatted.txt", "b", "c"),
      bash(
        "sed -i s/c/C/ formatted.txt; rm gone.txt scratch.log; mv moved.txt sub/; echo more >> sub/moved.txt;" +
          "chmod +x run.sh; ln -s run.sh link; head -c 300 /dev/urandom > data.bin; touch ignored.log",
      ),
    ),
  );
  expect(await changedIn(session)).toEqual([
    "big.txt modified",
    "crlf.txt modified",
    "data.bin created",
    "empty.txt created",
    "formatted.txt modified",
    "gone.txt deleted",
    "link created",
    "run.sh modified",
    "sub/moved.txt renamed moved.txt",
    "sub/new.txt created",
    "名 前.txt modified",
  ]);
  gitApply(old, await wholePatch(session));
  sh(project, "rm ignored.log");
  expect(treeOf(old, { asGit: true })).toEqual(treeOf(project, { asGit: true }));
});

test("in a subfolder of a repository the patch applies from anywhere, and a file outside is not put inside", async () => {
  const project = repository({ "pkg/a.txt": "a\n" });
  const outside = join(scratchFolder(), "outside.txt");
  const copies = [copyOf(project), copyOf(project)];
  const session = await sessionIn(join(project, "pkg"));
  const editor = await (await rig.connect()).open({ id: session.id, cwd: join(project, "pkg") });
  await editor.set("mode", "danger-full-access");
  await editor.prompt(rig.cue(bash("echo b >> a.txt"), write(outside, "out\n")));
  const { diff, diff_root, files_changed } = await session.call("get_changes");
  expect([diff_root, ...files_changed.map(({ path }) => path)]).toEqual([
    project,
    "a.txt",
    outside,
  ]);
  expect(diff).toContain("# +out\n");
  sh(copies[0], "git apply", diff);
  sh(join(copies[1], "pkg"), "git apply", diff);
  for (const copy of copies) expect(treeOf(copy)).toEqual(treeOf(project));
});

test("many small changes to a long file give a patch as small as git's", async () => {
  const project = repository({ "long.txt": lines(20_000, "line") });
  const session = await sessionIn(project);
  await session.send(rig.cue(bash("sed -i '0~33s/line/word/' long.txt")));
  expect((await wholePatch(session, 40_000)).length).toBeLessThanOrEqual(
    sh(project, "git diff").length,
  );
});

test("what the user or another session changes meanwhile is not the agent's", async () => {
  const project = scratchFolder({ "both.txt": lines(20, "line") });
  const [session, other] = await Promise.all([sessionIn(project), sessionIn(project)]);
  const { cue } = meanwhile(
    rig,
    [bash("sed -i 1s/line/agent/ both.txt")],
    async () => {
      sh(project, "sed -i 10s/line/user/ both.txt; touch thinking.txt");
      await other.send(rig.cue(bash("touch other.txt")));
    },
    bash("sed -i 20s/line/agent/ both.txt"),
  );
  await session.send(cue);
  writeFileSync(join(project, "between.txt"), "");
  await session.send(rig.cue(bash("true")));
  expect([await changedIn(session), await changedIn(other)]).toEqual([
    ["both.txt modified"],
    ["other.txt created"],
  ]);
  expect(await wholePatch(session)).not.toContain("user");
});

test("another session's edit during a command is not that command's", async () => {
  const project = scratchFolder();
  const [session, other] = await Promise.all([sessionIn(project), sessionIn(project)]);
  const sent = session.send(
    rig.cue(bash("touch started; until [ -e sub/go ]; do sleep 0.05; done")),
  );
  await expect.poll(() => existsSync(join(project, "started"))).toBe(true);
  await other.send(rig.cue(write("sub/go", "")));
  await sent;
  expect([await changedIn(session), await changedIn(other)]).toEqual([
    ["started created"],
    ["sub/go created"],
  ]);
});

test("a job's changes count for the turn that started it, and a server's lifetime is not blamed on it", async () => {
  const project = scratchFolder({
    "build.sh": "until [ -e .git ]; do sleep 0.05; done; touch built.txt",
  });
  const session = await sessionIn(project);
  const inBackground = { run_in_background: true };
  await session.send(rig.cue(bash("sh build.sh; touch named.txt", inBackground)));
  sh(project, "touch .git");
  await expect
    .poll(() => changedIn(session, { turn: 1 }))
    .toEqual(["built.txt created true", "named.txt created"]);

  const server = await newSession({ files: { "server.sh": "sleep 600" } });
  await server.send(rig.cue(bash("sh server.sh", inBackground)));
  writeFileSync(join(server.cwd, "server.sh"), "edited");
  await server.call("stop_session");
  await server.send(rig.cue(bash("true")));
  expect(await changedIn(server)).toEqual([]);
});

test("subagents and code are seen, and a fork keeps its source's changes", async () => {
  const delegating = await newSession();
  await delegating.send(
    rig.cue(subagent("Help", rig.cue(write("a.txt", "a\n"), bash("touch b.txt")))),
  );
  expect(await changedIn(delegating)).toEqual(["a.txt created", "b.txt created"]);

  const session = await newSession({ mode: "ptc" });
  const code = `await tools.write({ file_path: "a.txt", content: "from code\\n" });
    await tools.bash({ description: "Add", command: "echo more >> a.txt" })`;
  await session.send(rig.cue(call("run_code", { description: "Write", code })));
  const editor = await rig.connect();
  const fork = await editor.open(session, "session/fork");
  await editor.request("session/delete", { sessionId: session.id });
  expect(globSync(`${rig.dshHome}/bridge/checkpoints/${session.id}*`)).toEqual([]);
  expect((await session.client.on(fork).call("get_changes")).diff).toContain(
    "@@\n+from code\n+more\n",
  );
});

test("a file too large to keep, or whose copy is gone, is named with the reason", async () => {
  const session = await newSession();
  await session.send(rig.cue(write("a.txt", "a\n")));
  for (const copy of globSync(`${rig.dshHome}/bridge/checkpoints/${session.id}*/*`)) {
    truncateSync(copy, 5);
  }
  await session.send(rig.cue(bash("truncate -s 9M huge.bin"), write("b.txt", "b\n")));
  expect((await session.call("get_changes")).diff).toMatch(
    /^# Not shown, since its checkpoint has expired.*a\.txt"\n# Not shown, since it is larger than 8 MB.*huge\.bin"\n.*\+b\n$/s,
  );
});

test("nothing that the repository configures is run, nothing in it is touched, and what it holds is not copied", async () => {
  const project = repository({
    "a.txt": "a\n",
    "untouched.txt": "untouched\n",
    ".gitattributes": "* filter=x diff=x\n",
  });
  const mark = join(scratchFolder(), "ran");
  for (const key of ["core.fsmonitor", "filter.x.clean", "diff.x.textconv"]) {
    sh(project, `git config ${key} "touch ${mark}"`);
  }
  const index = readFileSync(join(project, ".git/index"));
  const session = await sessionIn(project);
  await session.send(rig.cue(bash("echo b >> a.txt")));
  expect(await wholePatch(session)).toContain(" a\n+b\n");
  expect([existsSync(mark), readFileSync(join(project, ".git/index"))]).toEqual([false, index]);
  expect(globSync(`${rig.dshHome}/bridge/checkpoints/${session.id}*/*`)).toHaveLength(2);
});
