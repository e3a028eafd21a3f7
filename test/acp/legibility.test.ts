// Zed draws only the terminal of a card that has one, folds most other cards, and never wraps a title.
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { bash, call, ESCALATION, read, subagent } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const rig = await sharedRig();
const zedSession = (files) => rig.session({ capabilities: ["terminals"], files });

test("a command's terminal makes way for the approval's reason, and then tells the outcome", async () => {
  const session = await zedSession();
  session.answerWith("allow_once", "reject_once");
  await session.prompt(rig.cue(bash("echo yes", ESCALATION), bash("echo no", ESCALATION)));

  const [{ toolCall }] = session.permissionRequests;
  expect(toolCall.content.map(({ type }) => type)).toEqual(["content"]);
  expect(textIn(toolCall)).toMatch(/Full access[^]*It lives outside\./);
  expect(session.cards).toMatchObject([
    { content: [{ type: "terminal" }], terminal: "yes\n" },
    { content: [{ type: "terminal" }], terminal: expect.stringContaining("rejected") },
  ]);
});

test("a cancelled command says so in its terminal, on a line of its own", async () => {
  const session = await zedSession();
  const response = session.prompt(rig.cue(bash("printf partial; sleep 100")));
  await expect.poll(() => session.cards[0]?.terminal).toBe("partial");
  session.cancel();
  await response;
  expect(stripVTControlCharacters(session.cards[0].terminal)).toMatch(/^partial\n.+\n$/);
});

test("a command's title says that it is in the background, until it ends", async () => {
  const session = await zedSession();
  const command = "until [ -e go ]; do sleep 0.02; done";
  await session.prompt(rig.cue(bash(command, { run_in_background: true })));
  expect(session.cards[0].title).toBe(`${command}\n# Running in the background`);
  await session.prompt(rig.cue(bash("touch go")));
  await expect.poll(() => session.cards[0]).toMatchObject({ title: command, status: "completed" });
});

test("a long question is shown whole, and its answer stays in the title", async () => {
  const session = await zedSession();
  const question = `Should the total include tax${", whatever the region".repeat(3)}?`;
  const options = [{ label: "Yes" }, { label: "No" }];
  session.answerWith("option_2");
  await session.prompt(
    rig.cue(
      call("ask_user_question", { questions: [{ id: "q", header: "Tax", question, options }] }),
    ),
  );
  const [{ toolCall }] = session.permissionRequests;
  expect([toolCall.title, textIn(toolCall)]).toEqual(["Tax", question]);
  expect(session.cards[0].title).toBe("Answered: No");
  expect(textIn(session.cards[0])).toBe(`${question}\n\n> No`);
});

test("a subagent's title counts its steps and its failures", async () => {
  const session = await zedSession({ "a.txt": "a\n" });
  await session.prompt(rig.cue(subagent("Look", rig.cue(read("a.txt"), read("missing.txt")))));
  expect(session.cards).toMatchObject([{ title: "Subagent: Look (2 steps, 1 failed)" }]);
});
