import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lines } from "../../changes/disk.ts";
import { bash, edit, read, sentIn } from "../../support/calls.ts";
import { ENDED, openThread } from "./open-thread.ts";
import { until } from "./until.ts";

const SAVED = lines(20, "line");
const TYPED = `${SAVED}typed, not saved\n`;

test("the agent edits an unsaved buffer, the user rejects a hunk in the review pane, and /undo takes back the rest", async () => {
  const screen = { width: 1600, height: 1000 };
  const { rig, project, zed } = await openThread(
    { "notes.txt": SAVED },
    { open: ["notes.txt"], screen },
  );
  const onDisk = () => readFileSync(join(project, "notes.txt"), "utf8");
  const folder = process.env.DSH_BRIDGE_TEST_SCREENSHOTS;
  const screenshot = (name) => folder && zed.screenshot(join(folder, `${name}.png`));
  let prompts = 0;
  const prompt = async (text) => {
    await zed.prompt(text);
    expect(await zed.wire.response("session/prompt", prompts++)).toMatchObject(ENDED);
  };

  await zed.retype(TYPED);
  expect(onDisk()).toBe(SAVED);
  const work = rig.model.script([
    read("notes.txt"),
    edit("notes.txt", "line 3\n", "unwanted\n"),
    edit("notes.txt", "line 15\n", "wanted\n"),
    bash("echo made > made.txt"),
    { text: "Edited." },
  ]);
  await prompt(work.cue);
  expect(sentIn(work.requests[1])).toContain("typed, not saved");
  expect(onDisk()).toBe(TYPED.replace("line 3", "unwanted").replace("line 15", "wanted"));

  expect(await zed.openReview()).toMatch(/unwanted[^]*wanted/);
  await screenshot("review");
  await zed.rejectFirstHunk();
  await until("the rejection", () => !onDisk().includes("unwanted"));
  expect(onDisk()).toBe(TYPED.replace("line 15", "wanted"));
  const next = rig.model.script([{ text: "I see." }]);
  await prompt(next.cue);
  expect(sentIn(next.requests[0])).toMatch(/The user changed.*-unwanted\\n\+line 3/);

  await prompt("/diff");
  await screenshot("diff");
  await prompt("/undo");
  expect([onDisk(), existsSync(join(project, "made.txt"))]).toEqual([TYPED, false]);
  await screenshot("undo");
  expect(await zed.markdown("Took back")).toMatch(
    /Changed made\.txt\*\*\nStatus: Completed\s+Diff: /,
  );
});
