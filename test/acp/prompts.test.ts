import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { PNG, sentIn } from "../support/calls.ts";
import { sharedRig, writeFiles } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const rig = await sharedRig();
const IMAGE = { type: "image", mimeType: "image/png", data: PNG };
const skill = (name) => ({
  [`.agents/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Does ${name}\n---\nThe steps of ${name}.`,
});
const commandNames = (session) =>
  session
    .updatesOf("available_commands_update")
    .at(-1)
    ?.availableCommands.map(({ name }) => name);

test("text, links, embedded files and images reach the model in order, and replay as they were sent", async () => {
  const session = await rig.session();
  const script = rig.model.script([{ text: "Seen." }]);
  const blocks = [
    { type: "text", text: script.cue },
    { type: "resource_link", name: 'a "b".py', uri: pathToFileURL(session.path("a b.py")).href },
    IMAGE,
    { type: "resource", resource: { uri: "file:///c.py#L1:2", text: "print('嗨')\n</context>" } },
    { type: "text", text: "The end" },
  ];
  await session.prompt(...blocks);
  expect(sentIn(script.requests[0])).toMatch(
    /<link .*a b\.py.*<selection .*print\('嗨'\).*\[script \d+\].*@a b\.py.*"type":"image".*@\/c\.py:1-2.*The end/,
  );
  expect(session.updatesOf("user_message_chunk")).toEqual([]);

  const loaded = await (await rig.connect()).open(session);
  expect(loaded.updatesOf("user_message_chunk").map(({ content }) => content)).toEqual(blocks);
});

test("a text-only model refuses an image", async () => {
  const session = await rig.session({ env: { DSH_ACP_MODEL: "deepseek-v4-pro" } });
  await expect(session.prompt(IMAGE)).rejects.toThrow(/deepseek-v4-pro cannot see images/);
});

test("commands and skills are announced after the response, again twice, and on change", async () => {
  const session = await rig.session({ files: skill("release") });
  await expect
    .poll(() => session.updatesOf("available_commands_update").length)
    .toBeGreaterThanOrEqual(3);
  const { frames } = session.client;
  expect(frames.findIndex(({ result }) => result?.sessionId)).toBeLessThan(
    frames.findIndex(({ method }) => method),
  );
  expect(commandNames(session)).toEqual(
    expect.arrayContaining(["compact", "goal", "permission", "plan", "release"]),
  );

  await new Promise((resolve) => setTimeout(resolve, 1100));
  writeFiles(session.cwd, skill("deploy"));
  await expect.poll(() => commandNames(session)).toContain("deploy");
});

test("a typed command works before any list, and never reaches the model", async () => {
  const session = await rig.session();
  expect(await session.prompt("/permission read-only")).toEqual({ stopReason: "end_turn" });
  expect(session.text).toContain("read-only");
  expect(session.updatesOf("current_mode_update").at(-1).currentModeId).toBe("read-only");
});

test("a command's message starts a turn that the prompt waits for", async () => {
  const session = await rig.session();
  const line = `/plan ${rig.cue({ text: "Planning.", paceMs: 100 })}`;
  await session.prompt(line);
  expect(session.text).toMatch(/Plan mode on.*\n\nPlanning\.$/);
  expect(session.updatesOf("current_mode_update").at(-1).currentModeId).toBe("plan");
  const loaded = await (await rig.connect()).open(session);
  expect(loaded.transcript).toEqual([{ role: "user", text: line }, ...session.transcript]);
});

test.each([
  ["/etc/hosts is wrong", "/etc/hosts is wrong"],
  ["/nonsense here", "/nonsense here"],
  ["/release now", "The steps of release."],
])("%s goes to the model", async (text, sent) => {
  const session = await rig.session({ files: skill("release") });
  const script = rig.model.script([{ text: "Yes." }]);
  await session.prompt(`${text} ${script.cue}`);
  expect(sentIn(script.requests[0])).toContain(sent);
});

test("compaction is visible, as its own updates or as a card", async () => {
  const session = await rig.session({ capabilities: ["compaction"] });
  await session.prompt(rig.cue({ text: "A long answer. ".repeat(200) }));
  const watcher = await (await rig.connect()).open(session);
  await session.prompt("/compact");
  expect(session.updatesOf("compaction_update")).toMatchObject([
    { status: "in_progress" },
    { status: "completed", summary: [{ text: "Scripted summary." }] },
  ]);
  expect(session.updatesOf("compaction_summary_chunk")).toMatchObject([
    { content: { text: "Scripted summary." } },
  ]);
  await expect
    .poll(() => watcher.cards)
    .toMatchObject([{ title: "Compact the conversation", status: "completed" }]);
  expect(textIn(watcher.cards[0])).toBe("Scripted summary.");
});
