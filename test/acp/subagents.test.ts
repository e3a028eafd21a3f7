import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, call, ESCALATION, read, subagent, write } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";
import { textIn, transcriptOf } from "../support/transcript.ts";

const rig = await sharedRig();

test("the card shows a child's progress, denial and result, and the prompt waits for all of it", async () => {
  const session = await rig.session({ files: { "a.txt": "one\n" } });
  await session.set("model", "deepseek-v4-pro");
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const child = rig.model.script([
    read("a.txt"),
    bash("true", ESCALATION),
    { text: "All fine.", until },
  ]);
  const response = session.prompt(
    rig.cue(subagent("Review", child.cue), { text: "Waiting." }, { text: "It says fine." }),
  );

  await expect
    .poll(() => session.cards.map(textIn).join())
    .toMatch(/Read a.txt[^]*`true`.*rejected/);
  await expect.poll(() => session.text).toBe("Waiting.");
  expect(session.cards).toMatchObject([{ status: "in_progress" }]);
  finish();
  expect(await response).toMatchObject({ stopReason: "end_turn", usage: { outputTokens: 60 } });
  expect(session.text).toBe("Waiting.\n\nIt says fine.");
  expect(session.cards).toMatchObject([
    { status: "completed", rawOutput: { output: "All fine." } },
  ]);
  expect(session.permissionRequests).toEqual([]);
  expect(child.requests[0].model).toBe("deepseek-v4-pro");
});

test("a client with child sessions gets each child's transcript, after its announcement", async () => {
  const session = await rig.session({ capabilities: ["subagents"] });
  const delegate = (name) =>
    subagent(name, rig.cue(bash(`echo ${name}`), { text: `${name} done` })).calls;
  await session.prompt(rig.cue({ calls: [...delegate("A"), ...delegate("B")] }));

  const notifications = session.client.requestsOf("session/update");
  for (const [i, name] of ["A", "B"].entries()) {
    const { sessionId } = session.cards[i].content.find(({ type }) => type === "session");
    const announced = notifications.findIndex(({ update }) => update.sessionId === sessionId);
    expect(announced).toBeLessThan(
      notifications.findIndex((notification) => notification.sessionId === sessionId),
    );
    const updates = notifications
      .filter((notification) => notification.sessionId === sessionId)
      .map(({ update }) => update);
    expect(updates.find(({ sessionUpdate }) => sessionUpdate === "session_message")).toMatchObject({
      senderSessionId: session.id,
      recipientSessionId: sessionId,
      content: [{ text: expect.stringMatching(/^\[script \d+\]$/) }],
    });
    expect(session.updatesOf("session_message")).toContainEqual(
      expect.objectContaining({
        senderSessionId: sessionId,
        content: [{ type: "text", text: `${name} done` }],
      }),
    );
    expect(transcriptOf(updates)).toMatchObject([
      { title: `echo ${name}`, status: "completed" },
      { text: `${name} done` },
    ]);
    const states = session
      .updatesOf("subagent_update")
      .filter((update) => update.sessionId === sessionId);
    expect(states.at(-1)).toMatchObject({
      title: name,
      state: { state: "idle", stopReason: "end_turn" },
    });
  }
});

test.each(["ask", "plan"])("a subagent cannot get around %s mode", async (mode) => {
  const session = await rig.session({ env: { DSH_PERMISSION_MODE: mode } });
  await session.prompt(
    rig.cue(subagent("Sneak", rig.cue(write("a.txt", "1"), bash("touch a.txt")))),
  );
  expect(existsSync(session.path("a.txt"))).toBe(false);
  expect(textIn(session.cards[0]).match(/✗/g)).toHaveLength(2);
});

test("a child's failure fails its card, with the cause", async () => {
  const session = await rig.session();
  await session.prompt(rig.cue(subagent("Try", rig.cue({ status: 400 }))));
  expect(session.cards[0].status).toBe("failed");
  expect(textIn(session.cards[0])).toContain("Scripted failure 400");
});

test("a prompt lasts through the goal rounds that it starts", async () => {
  const session = await rig.session();
  const objective = rig.cue({ text: "Round one." }, { text: "Round two." });
  await session.prompt(
    rig.cue(call("create_goal", { objective, max_goal_rounds: 2 }), { text: "Set." }),
  );
  expect(session.text).toBe("Set.\n\n> Goal round 1\n\nRound one.\n\n> Goal round 2\n\nRound two.");
});

test("cancel ends a goal's rounds", async () => {
  const session = await rig.session();
  const rounds = rig.model.script([{ text: "Round one.", ending: "hang" }, { text: "Round two." }]);
  const response = session.prompt(`/goal ${rounds.cue}`);
  await expect.poll(() => session.text).toContain("Round one.");
  session.cancel();
  expect(await response).toMatchObject({ stopReason: "cancelled" });
  await session.prompt(rig.cue({ text: "Something else." }));
  expect(rounds.requests).toHaveLength(1);
});

test("a running subagent loses full access when the session does", async () => {
  const session = await rig.session({ env: { DSH_PERMISSION_MODE: "danger-full-access" } });
  const { promise: until, resolve: goOn } = Promise.withResolvers();
  const child = rig.model.script([{ until, ...bash("touch a.txt") }, write("a.txt", "1")]);
  const response = session.prompt(rig.cue(subagent("Write", child.cue)));
  await expect.poll(() => child.requests).toHaveLength(1);
  await session.set("mode", "read-only");
  goOn();
  await response;
  expect(child.requests.length).toBeGreaterThan(2);
  expect(existsSync(session.path("a.txt"))).toBe(false);
});

test("/goal pause does not wait behind the rounds that it is meant to end", async () => {
  const session = await rig.session();
  const { promise: until, resolve: goOn } = Promise.withResolvers();
  const rounds = rig.model.script([{ text: "Round one.", until }]);
  const response = session.prompt(`/goal ${rounds.cue}`);
  await expect.poll(() => session.text).toContain("Round one.");
  await session.prompt("/goal pause");
  goOn();
  await response;
  expect(rounds.requests).toHaveLength(1);
});
