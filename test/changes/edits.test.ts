import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, edit, read, sentIn, write } from "../support/calls.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { sh, treeOf } from "./disk.ts";
import { editorSession, meanwhile, reply } from "./editor.ts";

const rig = await sharedRig();

/** Plays the calls, and gives all that the model had been sent by the end. */
async function play(session, ...calls) {
  const script = rig.model.script([...calls, { text: "Done." }]);
  await session.prompt(script.cue);
  return sentIn(script.requests.at(-1));
}

test.each([
  ["on the disk", (options) => rig.session(options)],
  ["through an editor", (options) => editorSession(rig, options)],
])("%s, an edit changes only the bytes that its diff shows", async (_, open) => {
  const files = {
    "bom.txt": "\ufeffa\nb\n",
    "mixed.txt": "a\r\nb\nc\r\nd\n",
    "crlf.txt": "a\r\nb\r\nc",
  };
  const session = await open({ files });
  await play(
    session,
    ...Object.keys(files).map(read),
    edit("bom.txt", "a", "A"),
    edit("mixed.txt", "b\nc", "B\nC\nC2"),
    write("crlf.txt", "a\nB\nc\nd\n"),
    edit("crlf.txt", "d", "D"),
    edit("mixed.txt", "absent", "x"),
  );
  expect(Object.keys(files).map((name) => session.read(name))).toEqual([
    "\ufeffA\nb\n",
    "a\r\nB\nC\r\nC2\r\nd\n",
    "a\r\nB\r\nc\r\nD\r\n",
  ]);
  expect(session.cards.slice(3).map(({ status }) => status)).toEqual([
    ...Array(4).fill("completed"),
    "failed",
  ]);
});

test("an edit that could not be exact is refused before the user is asked, and a CRLF file is shown as it will change", async () => {
  const latin1 = Buffer.from("café a\n", "latin1");
  const files = {
    "locked.txt": "a\n",
    "linked.txt": "a\n",
    "latin1.txt": latin1,
    "crlf.txt": "a\r\nb\r\nc\r\n",
  };
  const session = await rig.session({ files });
  sh(session.cwd, "chmod 444 locked.txt; ln linked.txt twin.txt");
  const start = treeOf(session.cwd);
  await session.set("mode", "ask");
  const calls = Object.keys(files).flatMap((name) => [
    read(name),
    edit(name, name === "crlf.txt" ? "a\nb" : "a", "x"),
  ]);
  expect(await play(session, ...calls)).toMatch(/is read-only.*2 hard links.*not UTF-8/);
  expect(session.permissionRequests.map(({ toolCall }) => toolCall.content.at(-1))).toMatchObject([
    { oldText: "a\nb\nc\n", newText: "x\nc\n" },
  ]);
  expect(treeOf(session.cwd)).toEqual(start);
});

test("the agent reads unsaved text and edits on top of it, and /undo leaves what the user typed", async () => {
  const session = await editorSession(rig, { files: { "a.txt": "one\ntwo\n" } });
  session.type("a.txt", "one\ntwo\ntyped\n");
  const sent = await play(
    session,
    read("a.txt"),
    edit("a.txt", "one", "1"),
    write("new/b.txt", "b\n"),
  );
  expect(sent).toMatch(/typed.*unsaved changes/);
  expect(session.writes()).toMatchObject([
    { content: "1\ntwo\ntyped\n" },
    { path: session.path("new/b.txt") },
  ]);

  session.type("a.txt", "1\ntwo\ntyped more\n");
  expect(await reply(session, "/undo")).toContain("`a.txt`: it has unsaved changes");
  session.type("a.txt", undefined);
  await session.prompt("/undo");
  expect(treeOf(session.cwd)).toEqual({ "a.txt": "644 one\ntwo\ntyped\n" });
});

test("a write does not replace what the user typed after the model read the file", async () => {
  const session = await editorSession(rig, { files: { "a.txt": "one\n" } });
  const script = meanwhile(
    rig,
    [read("a.txt")],
    () => session.type("a.txt", "one\ntyped\n"),
    write("a.txt", "new\n"),
    { text: "Done." },
  );
  await session.prompt(script.cue);
  expect(sentIn(script.requests.at(-1))).toContain("since you read it");
  expect([session.writes(), session.read("a.txt")]).toEqual([[], "one\n"]);
});

test.each([
  ["an old buffer", "1\n2\n3\n", "shell\nagent\n3\n"],
  ["an old buffer with unsaved text", "1\n2\ntyped\n", "shell\nagent\ntyped\n"],
  ["an old buffer with unsaved text in the same line", "typed\n2\n3\n", "shell\n2\n3\n"],
])("%s never takes back what a command changed", async (_, buffer, result) => {
  const session = await editorSession(rig, { files: { "a.txt": "1\n2\n3\n" } });
  session.type("a.txt", buffer);
  await play(
    session,
    read("a.txt"),
    bash("sed -i s/1/shell/ a.txt"),
    read("a.txt"),
    edit("a.txt", "2", "agent"),
  );
  expect(JSON.stringify(session.cards.findLast(({ kind }) => kind === "read").content)).toContain(
    "shell",
  );
  expect(session.read("a.txt")).toBe(result);
});

test("the model learns when the editor reformats a file, and when the user rejects an edit", async () => {
  const format = (text) => text.replaceAll("=", " = ");
  const session = await editorSession(rig, { files: { "a.py": "old\n" }, format });
  const sent = await play(
    session,
    read("a.py"),
    edit("a.py", "old", "x=1"),
    edit("a.py", "x = 1", "kept\nrejected"),
    bash("echo more >> a.py"),
  );
  expect(sent).toMatch(/reformatted.*-x=1\\n\+x = 1/);
  expect(sent).not.toContain("The user changed");
  session.write("a.py", "kept\nmore\n");
  expect(await play(session)).toMatch(/The user changed.*a\.py.*-rejected/);
  expect((await play(session)).match(/The user changed/g)).toHaveLength(1);
});

test("the sandbox and the user decide before the editor hears of an edit, and a setting keeps it out", async () => {
  const session = await editorSession(rig, { files: { "a.txt": "a\n" } });
  const outside = scratchFolder();
  sh(session.cwd, `ln -s "${outside}" out; ln -s "${outside}/c.txt" c.txt`);
  await play(
    session,
    write("out/b.txt", "b\n"),
    write("c.txt", "c\n"),
    write(".zed/settings.json", "{}"),
    write("a.txt", "unread\n"),
  );
  for (const mode of ["read-only", "ask"]) {
    await session.set("mode", mode);
    await play(session, read("a.txt"), edit("a.txt", "a", "b"));
  }
  expect([session.writes(), session.read("a.txt")]).toEqual([[], "a\n"]);

  const off = await editorSession(rig, {
    files: { "a.txt": "a\n" },
    args: ["acp", "--no-editor-buffers"],
  });
  await play(off, read("a.txt"), edit("a.txt", "a", "b"));
  expect([off.client.requestsOf("fs/read_text_file"), off.writes(), off.read("a.txt")]).toEqual([
    [],
    [],
    "b\n",
  ]);
});

test("a client that fails, does not save or is silent costs no work", async () => {
  const faults = [
    { "fs/read_text_file": undefined },
    { "fs/read_text_file": () => ({ content: "" }) },
    { "fs/write_text_file": undefined },
    { "fs/write_text_file": () => ({}) },
    { "fs/read_text_file": () => new Promise(() => {}) },
  ];
  const attempts = faults.map(async (handlers) => {
    const env = { DSH_BRIDGE_EDITOR_SECONDS: "1" };
    const session = await editorSession(rig, { files: { "a.txt": "a\n" }, env });
    Object.assign(session.client.handlers, handlers);
    await play(session, read("a.txt"), edit("a.txt", "a", "b"));
    return readFileSync(join(session.cwd, "a.txt"), "utf8");
  });
  expect(await Promise.all(attempts)).toEqual(faults.map(() => "b\n"));
});
