import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pick } from "../support/acp-client.ts";
import { bash, edit, ESCALATION, read, sentIn, subagent, write } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { copyOf, gitApply, lines, repository, sh, treeOf } from "./disk.ts";
import { reply } from "./editor.ts";
import { command, startingFiles, text } from "./random-work.ts";

const rig = await sharedRig();
const diffsOf = (session) =>
  session.transcript.flatMap(({ content = [] }) => content).filter(({ type }) => type === "diff");

/** What the model is sent with the next prompt. */
async function nextRequest(session) {
  const script = rig.model.script([{ text: "Noted." }]);
  await session.prompt(script.cue);
  return script.requests[0];
}

test("after random edits and commands the patch gives the same tree, and undo restores every byte", async () => {
  const path = fc.constantFrom("a.txt", "d/a.txt", "new/er.txt");
  const step = fc.oneof(
    command.map((line) => [bash(line)]),
    fc.tuple(path, text).map(([file, content]) => [read(file), write(file, content)]),
    path.map((file) => [read(file), edit(file, "two", "2\n2", { replace_all: true })]),
  );
  const steps = fc.array(step, { minLength: 3, maxLength: 6 });
  const [editor, caller] = await Promise.all([rig.connect(), McpClient.connect(rig)]);
  const property = fc.asyncProperty(
    startingFiles,
    fc.boolean(),
    steps,
    async (files, hasGit, work) => {
      const cwd = hasGit ? repository(files) : scratchFolder(files);
      const [start, patched] = [treeOf(cwd), copyOf(cwd)];
      const session = await editor.newSession({ cwd });
      await session.prompt(rig.cue(...work.flat()));
      const end = treeOf(cwd);
      gitApply(patched, (await caller.on(session).call("get_changes")).diff);
      expect(treeOf(patched, { asGit: true })).toEqual(treeOf(cwd, { asGit: true }));
      await session.prompt("/undo");
      expect(treeOf(cwd)).toEqual(start);
      await session.prompt("/redo");
      expect(treeOf(cwd)).toEqual(end);
    },
  );
  await fc.assert(property, { seed: 16, numRuns: Number(process.env.PROPERTY_RUNS ?? 6) });
}, 600_000);

test("commands and subagents show their diffs, also in a replay, and /diff shows a prompt or the session", async () => {
  const session = await rig.session({
    files: { "a.txt": "one\n", "old.txt": "old\n" },
    capabilities: ["terminals"],
  });
  await session.prompt(rig.cue(bash("echo two > a.txt; mv old.txt new.txt"), bash("cat a.txt")));
  await session.prompt(rig.cue(subagent("Help", rig.cue(write("b.txt", "b\n")))));
  const shown = session.transcript.filter(({ kind }) => kind === "edit");
  expect(shown).toMatchObject([
    {
      title: "Changed 2 files",
      content: [
        { path: session.path("a.txt"), oldText: "one\n", newText: "two\n" },
        { content: { text: expect.stringContaining("new.txt: renamed from old.txt") } },
      ],
    },
    { title: "A subagent changed b.txt", content: [{ oldText: null, newText: "b\n" }] },
  ]);
  expect(await reply(session, "/diff")).toMatch(/changed 1 file:\s+- `b.txt`: created$/);
  expect(await reply(session, "/diff session")).toMatch(/^This session changed 3 files/);
  expect(
    diffsOf(session)
      .slice(-3)
      .map(({ newText }) => newText),
  ).toEqual(["b\n", "two\n", "b\n"]);

  await session.client.close();
  const loaded = await (await rig.connect({ capabilities: ["terminals"] })).open(session);
  expect(loaded.transcript.filter(({ kind }) => kind === "edit")).toEqual(shown);
});

test("a rejected edit or write keeps its diff", async () => {
  const session = await rig.session({ files: { "a.txt": "one\n" } });
  await session.set("mode", "ask");
  await session.prompt(
    rig.cue(read("a.txt"), edit("a.txt", "one", "two"), write("a.txt", "three\n")),
  );
  expect(session.cards.slice(1).map(({ status }) => status)).toEqual(["failed", "failed"]);
  expect(diffsOf(session).map(({ newText }) => newText.trim())).toEqual(["two", "three"]);
});

test("/undo goes back prompt by prompt, keeps the user's edits and tells the model, also after a reload", async () => {
  const first = await rig.session({ files: { "a.txt": lines(5, "line") } });
  await first.prompt(rig.cue(read("a.txt"), edit("a.txt", "line 0", "first")));
  await first.prompt(
    rig.cue(bash("sed -i 's/line 2/second/' a.txt; mkdir made; touch made/b.txt")),
  );
  const earlier = await nextRequest(first);
  sh(first.cwd, "sed -i 's/line 3/mine/' a.txt");
  expect(await reply(first, "/undo")).toMatch(/- `a.txt`\n- `made\/b.txt`/);
  expect(Object.keys(treeOf(first.cwd))).toEqual(["a.txt"]);
  await first.client.close();

  const session = await (await rig.connect()).open(first);
  await session.prompt("/undo");
  expect(session.read("a.txt")).toBe("line 0\nline 1\nline 2\nmine\nline 4\n");
  expect(await reply(session, "/undo")).toBe("There are no changes to undo.");
  expect(await reply(session, "/diff session")).toBe("This session has left no file changed.");
  await session.prompt("/redo");
  await session.prompt("/redo");
  expect(session.read("a.txt")).toBe("first\nline 1\nsecond\nmine\nline 4\n");
  expect(await reply(session, "/redo")).toBe("There is nothing to redo.");
  const later = await nextRequest(session);
  expect(sentIn(later)).toMatch(/took back your changes.*made\/b\.txt.*restored the changes/);
  expect(later.messages.slice(0, earlier.messages.length)).toEqual(earlier.messages);
});

test("on a conflict /undo and /rewind change nothing, and name the file", async () => {
  const session = await rig.session({ files: { "a.txt": "a\n", "b.txt": "b\n" } });
  await session.prompt(rig.cue(bash("echo agent | tee a.txt b.txt"), { text: "Both are done." }));
  session.write("b.txt", "mine\n");
  for (const line of ["/undo", "/rewind 1"]) {
    expect(await reply(session, line)).toMatch(
      /Nothing was changed[^]*`b.txt`: it was changed in the same place/,
    );
  }
  expect(session.read("a.txt")).toBe("agent\n");
  expect(sentIn(await nextRequest(session))).toContain("Both are done.");
});

test("what the user edits while an approval waits, and a file too large for a copy, are left by /undo", async () => {
  const session = await rig.session({ files: { "a.txt": "a\n" } });
  session.client.handlers["session/request_permission"] = () => {
    session.write("a.txt", "mine\n");
    return pick("allow_once");
  };
  await session.prompt(rig.cue(bash("echo agent >> a.txt; truncate -s 9M big.bin", ESCALATION)));
  expect(await reply(session, "/undo")).toMatch(/Left as it is:\s+- `big.bin`: no copy/);
  expect(session.read("a.txt")).toBe("mine\n");
});

test("/rewind takes back files and conversation, and the thread, its reload and its forks go on from there", async () => {
  const session = await rig.session();
  for (const word of ["Alpha", "Beta", "Gamma"]) {
    await session.prompt(
      `${word} ${rig.cue(write(`${word}.txt`, ""), { text: `${word} is done.` })}`,
      { type: "resource", resource: { uri: "file:///notes.md", text: `${word} is attached.` } },
    );
  }
  const saw = async (one) => [
    ...new Set(sentIn(await nextRequest(one)).match(/[A-Z]\w+(?= is (done|attached))/g)),
  ];
  expect(await reply(session, "/rewind")).toMatch(
    /^1\. `Gamma.*\(1 file changed\)\n2\. `Beta.*\n3\. `Alpha/,
  );
  expect(await reply(session, "/rewind 4")).toContain("Choose from 1 to 3");
  const { client } = session;
  const [id] = /session-[\w-]+/.exec(await reply(session, "/fork 1"));
  expect(await saw(await client.open({ id, cwd: session.cwd }))).toEqual(["Alpha", "Beta"]);
  expect(await saw(await client.open(session, "session/fork", { _meta: { rewind: 2 } }))).toEqual([
    "Alpha",
  ]);

  await session.prompt("/rewind 2");
  expect(Object.keys(treeOf(session.cwd))).toEqual(["Alpha.txt"]);
  const fork = await client.open(session, "session/fork");
  expect(await reply(fork, "/rewind")).toMatch(/^1\. `Alpha.*\n\n/);
  expect([await saw(fork), await saw(session)]).toEqual([["Alpha"], ["Alpha"]]);
  await client.close();

  const loaded = await (await rig.connect()).open(session);
  expect(loaded.text).toContain("Gamma is done.");
  await loaded.prompt("/redo");
  expect(Object.keys(treeOf(session.cwd))).toHaveLength(3);
  await loaded.prompt("/rewind 2");
  expect(await saw(loaded)).toEqual([]);
});

test("/redo does not bring back what the user had removed, and /undo passes over a prompt that came to nothing", async () => {
  const session = await rig.session({ files: { "a.txt": "1\n2\n3\n" } });
  await session.prompt(rig.cue(bash("sed -i 's/[13]/agent &/' a.txt")));
  await session.prompt(rig.cue(write("scratch.txt", "x"), bash("rm scratch.txt")));
  session.write("a.txt", "1\n2\nagent 3\n");
  await session.prompt("/undo");
  expect(session.read("a.txt")).toBe("1\n2\n3\n");
  await session.prompt("/redo");
  expect(session.read("a.txt")).toBe("1\n2\nagent 3\n");
});

test("a prompt that was compacted cannot be rewound in place, and the remedy works", async () => {
  const session = await rig.session();
  for (const word of ["Alpha", "Beta"]) {
    await session.prompt(
      rig.cue(write(`${word}.txt`, ""), { text: `${word} is done. ${"Long. ".repeat(2000)}` }),
    );
  }
  await session.prompt("/compact");
  expect(await reply(session, "/rewind 1")).toContain("/fork 1 starts a new thread");
  expect(Object.keys(treeOf(session.cwd))).toHaveLength(2);
  const [id] = /session-[\w-]+/.exec(await reply(session, "/fork 1"));
  const sent = sentIn(await nextRequest(await session.client.open({ id, cwd: session.cwd })));
  expect(sent.match(/\w+(?= is done)/g)).toEqual(["Alpha"]);
});
