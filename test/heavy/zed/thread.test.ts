import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, edit, ESCALATION, read, sentIn, write } from "../../support/calls.ts";
import { scratchFolder } from "../../support/rig.ts";
import { ENDED, openThread } from "./open-thread.ts";

test("Zed shows a turn with tools, and its approvals and Escape reach dsh", async () => {
  const { rig, project, zed } = await openThread({ "greet.txt": "Helo\n" });
  const outside = scratchFolder();
  const keysRead = Promise.withResolvers();
  await zed.prompt(
    rig.cue(
      { think: "A typo, perhaps.", text: "Let me look.", ...read("greet.txt") },
      edit("greet.txt", "Helo", "Hello"),
      bash("tr a-z A-Z < greet.txt; exit 3"),
      bash(`cp greet.txt ${outside}/allowed.txt`, ESCALATION),
      { ...write(`${outside}/refused.txt`, "no", ESCALATION), until: keysRead.promise },
      { text: "Fixed. 你好" },
    ),
  );
  expect((await zed.allow()).response.result.outcome.optionId).toBe("allow_once");
  keysRead.resolve();
  expect((await zed.reject()).response.result.outcome.optionId).toBe("reject_once");
  expect(await zed.wire.response("session/prompt")).toMatchObject(ENDED);
  expect(readFileSync(join(project, "greet.txt"), "utf8")).toBe("Hello\n");
  expect(readFileSync(join(outside, "allowed.txt"), "utf8")).toBe("Hello\n");
  expect(existsSync(join(outside, "refused.txt"))).toBe(false);

  const thread = await zed.markdown("Fixed.");
  expect(thread).toMatch(/<thinking>\nA typo, perhaps\.\n<\/thinking>\s+Let me look\./);
  expect(thread).toMatch(/Read greet\.txt\*\*\nStatus: Completed/);
  expect(thread).toMatch(/Edit greet\.txt\*\*\nStatus: Completed\s+Diff: .*greet\.txt/);
  expect(thread).toMatch(/exit 3\*\*\nStatus: Failed\s+Terminal:\n```\n# Run it\nHELLO\n/);
  expect(thread).toMatch(/allowed\.txt\*\*\nStatus: Completed/);
  expect(thread).toMatch(/refused\.txt\*\*\nStatus: Failed/);
  expect(thread).toMatch(/Fixed\. 你好\s*$/);

  const endless = rig.model.script([{ text: "On and on", ending: "hang" }]);
  await zed.prompt(endless.cue);
  await expect.poll(() => endless.requests).toHaveLength(1);
  await zed.cancel();
  expect(await zed.wire.response("session/prompt", 1)).toMatchObject({
    result: { stopReason: "cancelled" },
  });
});

test("the current thread reopens from the history, and goes on", async () => {
  const { rig, zed } = await openThread();
  await zed.prompt(rig.cue(bash("echo $((6 * 7))"), { text: "The first answer." }));
  expect(await zed.wire.response("session/prompt")).toMatchObject(ENDED);
  const live = await zed.markdown("The first answer.");
  expect(live).toMatch(/```\n# Run it\n42\n[^]*The first answer\./);

  expect(await zed.reopenThread()).toHaveProperty("result");
  const next = rig.model.script([{ text: "The second answer." }]);
  await zed.prompt(next.cue);
  expect(await zed.wire.response("session/prompt", 1)).toMatchObject(ENDED);
  expect(sentIn(next.requests[0])).toContain("The first answer.");

  const lines = (markdown) => markdown.split("\n").filter(Boolean);
  expect(lines(await zed.markdown("The second answer."))).toEqual([
    ...lines(live),
    "## User",
    next.cue,
    "## Assistant",
    "The second answer.",
  ]);
});
