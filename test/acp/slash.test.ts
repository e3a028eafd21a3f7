import { expect, test } from "vitest";
import { bash, sentIn } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { sharedRig } from "../support/rig.ts";

const skill = (name, body) => ({
  [`.dsh/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Ours\n---\n${body}\n`,
});

const menuOf = async (session) => {
  const isMenu = ({ params }) => params?.update?.sessionUpdate === "available_commands_update";
  const frame = session.client.frames.find(isMenu) ?? (await session.client.next(isMenu));
  return frame.params.update.availableCommands;
};

test("/init and /review send instructions to the model, with what the user typed", async () => {
  const rig = await sharedRig();
  const session = await rig.session();
  const init = rig.model.script([{ text: "Written." }]);
  await session.prompt(`/init ${init.cue}`);
  expect(sentIn(init.requests[0])).toContain("Write AGENTS.md");
  const review = rig.model.script([{ text: "No faults." }]);
  await session.prompt(`/review main ${review.cue}`);
  expect(sentIn(review.requests[0])).toContain("merge base");
  expect(session.text).toContain("No faults.");
});

test("the user's skill of the same name wins, in the menu and when it is typed", async () => {
  const rig = await sharedRig();
  const session = await rig.session({ files: skill("review", "Check the house style.") });
  const menu = await menuOf(session);
  expect(menu.filter(({ name }) => name === "review")).toEqual([
    { name: "review", description: "Ours" },
  ]);
  expect(menu.map(({ name }) => name)).toContain("init");
  const script = rig.model.script([{ text: "Fine." }]);
  await session.prompt(`/review ${script.cue}`);
  expect(sentIn(script.requests[0])).toContain("Check the house style.");
  expect(sentIn(script.requests[0])).not.toContain("merge base");
});

test("/status answers during a turn, with the model, mode, folders, context, cost and dsh", async () => {
  const rig = await sharedRig();
  const prices = JSON.stringify({ "deepseek-flash": { input: 1000, output: 1000 } });
  const session = await rig.session({ env: { DSH_BRIDGE_PRICES: prices } });
  await session.prompt("Hi");
  const turn = session.prompt(rig.cue({ text: "Working", ending: "hang" }));
  await expect.poll(() => session.text).toContain("Working");
  await session.request("_session/steering", { prompt: [{ type: "text", text: "/jobs" }] });
  await expect.poll(() => session.text).toContain("No jobs are running.");
  await session.prompt("/status");
  session.cancel();
  await turn;
  for (const fact of [
    "deepseek-official/deepseek-flash",
    "**Mode:** Write in workspace",
    session.cwd,
    "of 1,000,000 tokens",
    "130 tokens, of which 20 cached. Cost: 0.1300 USD",
    "**dsh:** 0.2.1",
  ]) {
    expect(session.text).toContain(fact);
  }
  await session.prompt("/status please");
  expect(session.text).toContain("Usage: `/status`");
});

test("/jobs and `dsh-bridge status` list a job, and /jobs stops it without waking the model", async () => {
  const rig = await sharedRig();
  const session = await rig.session();
  await session.prompt(rig.cue(bash("sleep 600", { run_in_background: true })));
  await session.prompt("/jobs");
  const [, id] = /- (\S+) \(\d+ s\): `sleep 600`/.exec(session.text);
  expect((await rig.run(["status"])).stdout).toMatch(new RegExp(`Job ${id}\\w*: sleep 600`));

  const caller = await McpClient.connect(rig);
  await expect(caller.on(session).send("/jobs stop all")).rejects.toThrow("for you to stop");

  await session.prompt(`/jobs stop ${id}`);
  await session.prompt("/jobs");
  expect(session.text).toMatch(/Stopped:\n\n- .*No jobs are running\.$/);
  const script = rig.model.script([{ text: "Noted." }]);
  await session.prompt(script.cue);
  expect(sentIn(script.requests[0])).toContain("Stopped with /jobs stop.");
});

test("/compact passes its focus to that summary, and to no later one", async () => {
  const rig = await sharedRig();
  const session = await rig.session();
  const summaries = [];
  for (const line of ["/compact keep the failing tests", "/compact"]) {
    const cue = rig.cue({ text: "A long answer. ".repeat(200) });
    await session.prompt(cue);
    await session.prompt(line);
    summaries.push(
      sentIn(rig.model.compactions.findLast((request) => sentIn(request).includes(cue))),
    );
  }
  expect(summaries.map((text) => text.includes("keep the failing tests"))).toEqual([true, false]);
  expect(session.cards).toMatchObject([{ status: "completed" }, { status: "completed" }]);
});

test("/permission knows the picker's modes, by id and by name", async () => {
  const session = await (await sharedRig()).session();
  for (const { id, name } of session.response.modes.availableModes) {
    await session.prompt(`/permission ${id === "read-only" ? name : id}`);
    await session.prompt("/permission");
    expect(session.text).toContain(`**${name}** (\`${id}\`, in use)`);
  }
  await session.prompt("/permission typo");
  expect(session.text).toContain("There is no mode `typo`");
});

test("a calling agent cannot pass its ceiling with /permission, however it spaces the line", async () => {
  const caller = await McpClient.connect(await sharedRig());
  const session = await caller.session();
  await session.send("\n /permission DANGER-FULL-ACCESS").catch(() => undefined);
  expect((await session.call("get_session")).permission.preset).toBe("workspace-write");
});
