import { execFileSync } from "node:child_process";
import { globSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { applyPatch } from "diff";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { unifiedDiff } from "../../src/support/unified-diff.ts";
import { bash, call, edit, read, write } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const newSession = async (input) => (await McpClient.connect(rig)).session(input);
const lines = (count, word) => Array.from({ length: count }, (_, i) => `${word} ${i}\n`).join("");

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
  await session.send(
    rig.cue(
      edit("a.txt", "two", "three"),
      edit("b.txt", "other", "same"),
      edit("a.txt", "absent", "x"),
    ),
  );
  expect((await session.call("get_changes", { turn: 2 })).diff).toContain("-two\n+three\n");
  expect(await session.call("get_changes")).toMatchObject({
    diff: "--- a/a.txt\n+++ b/a.txt\n@@ -1,1 +1,1 @@\n-one\n+three\n",
    files_changed: [{ path: "a.txt", change: "modified" }],
    commands_run: 0,
  });
});

test("what a command changed is left out, and the result says that one ran", async () => {
  const session = await newSession();
  await session.send(
    rig.cue(
      write("a.txt", "one\n"),
      bash("echo shell >> a.txt; touch b.txt"),
      read("a.txt"),
      edit("a.txt", "one", "two"),
    ),
  );
  const { diff, files_changed, commands_run } = await session.call("get_changes");
  expect([files_changed, commands_run]).toEqual([[{ path: "a.txt", change: "created" }], 1]);
  expect(diff).not.toContain("+shell");
  expect(diff).toContain("-one\n+two\n");
});

test("pages are bounded and join into a patch that git applies", async () => {
  const before = { "big.txt": lines(3000, "old"), "名 前.txt": "no newline" };
  const after = {
    "big.txt": lines(3000, "new"),
    "名 前.txt": "still none",
    "sub/new.txt": "😀".repeat(9000),
  };
  const session = await newSession({ files: before });
  await session.send(
    rig.cue(
      ...Object.keys(before).map(read),
      ...Object.entries(after).map(([path, text]) => write(path, text)),
    ),
  );
  let patch = "";
  for (let page = { has_more: true }; page.has_more; patch += page.diff) {
    page = await session.call("get_changes", { cursor: page.next_cursor, max_chars: 9000 });
    expect(page.diff.length).toBeLessThanOrEqual(9001);
  }
  const copy = scratchFolder(before);
  execFileSync("git", ["init", "-q"], { cwd: copy });
  execFileSync("git", ["apply"], { cwd: copy, input: patch });
  for (const [path, text] of Object.entries(after)) {
    expect(readFileSync(join(copy, path), "utf8")).toBe(text);
  }
});

test("a file too large to keep is named, and not shown", async () => {
  const session = await newSession({ files: { "huge.txt": `first\n${lines(300_000, "line")}` } });
  await session.send(rig.cue(read("huge.txt"), edit("huge.txt", "first", "changed")));
  expect(await session.call("get_changes")).toMatchObject({
    files_changed: [{ path: "huge.txt" }],
    diff: expect.stringMatching(/^Not shown.*huge.txt/),
  });
});

test("writes made from code are seen, and a fork keeps its source's changes", async () => {
  const session = await newSession({ mode: "ptc" });
  const code = 'await tools.write({ file_path: "a.txt", content: "from code\\n" })';
  await session.send(rig.cue(call("run_code", { description: "Write", code })));
  const editor = await rig.connect();
  const fork = await editor.open(session, "session/fork");
  await editor.request("session/delete", { sessionId: session.id });
  expect((await session.client.on(fork).call("get_changes")).diff).toContain("+from code");
});

test("any diff turns the old text into the new, also when it gives up on being short", () => {
  const text = fc
    .tuple(
      fc.array(fc.constantFrom("a\n", "b\n", "\n", "-", "+ é")),
      fc.constantFrom("", lines(1200, "x"), lines(1200, "y")),
    )
    .map(([parts, bulk]) => bulk + parts.join(""));
  const property = fc.property(text, text, (before, after) => {
    expect(applyPatch(before, unifiedDiff("f", before, after))).toBe(after);
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

test("a copy that a crash cut short costs only that file's diff", async () => {
  const session = await (await McpClient.connect(rig)).session();
  await session.send(rig.cue(write("a.txt", "a\n")));
  for (const copy of globSync(`${rig.dshHome}/bridge/snapshots/${session.id}*/*`)) {
    truncateSync(copy, 5);
  }
  await session.send(rig.cue(write("b.txt", "b\n")));
  expect((await session.call("get_changes")).diff).toMatch(/^Not shown.*a\.txt.*\+b\n$/s);
});
