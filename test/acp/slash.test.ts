import { expect, test } from "vitest";
import { sentIn } from "../support/calls.ts";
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
