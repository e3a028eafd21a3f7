// What becomes of a session's work when its last client leaves, and how it looks from another host.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, sentIn, subagent } from "../support/calls.ts";
import { heldReply } from "../support/mcp-client.ts";
import { textIn } from "../support/transcript.ts";
import { contentOf, rig } from "./setting.ts";

const ANOTHER_HOST = { env: { DEEPSEEK_API_KEY: "a-key-of-its-own" } };
const KEEP_RUNNING = { env: { DSH_BRIDGE_KEEP_RUNNING: "true" } };
const waitFor = (flag, then = "") => `until [ -e ${flag} ]; do sleep 0.03; done; ${then}`;
const statuses = ({ cards }) => cards.map(({ status }) => status);

test("closing stops the turn and the jobs, and both the thread and the model are told", async () => {
  const session = await rig.session();
  const turn = heldReply();
  const answer = session.prompt(
    rig.cue(bash("sleep 600", { run_in_background: true }), turn.reply),
  );
  await turn.begun;
  await session.request("session/close");
  expect(await answer).toMatchObject({ stopReason: "cancelled" });

  const reopened = await (await rig.connect()).open(session);
  for (const { text, cards } of [session, reopened]) {
    expect(text).toContain("The session was closed. That stopped the turn and `sleep 600`.");
    expect(textIn(cards[0])).toContain("The session was closed.");
  }
  const next = rig.model.script([{ text: "I see." }, { text: "Yes." }]);
  await reopened.prompt(next.cue);
  await reopened.prompt("Again.");
  for (const request of next.requests) {
    expect(sentIn(request).match(/no longer run: \S+ \(sleep 600\)|cut short/g)).toHaveLength(2);
  }
  expect(reopened.transcript.filter(({ role }) => role === "user")).toHaveLength(1);
});

test("with keep_running they go on, and an approval waits until the thread is opened again", async () => {
  const session = await rig.session(KEEP_RUNNING);
  await session.set("mode", "ask");
  session.answerWith("allow_once");
  const turn = heldReply(bash("touch approved"));
  const job = bash(waitFor("go", "touch job; sleep 600"), { run_in_background: true });
  const answer = session.prompt(rig.cue(job, turn.reply));
  await turn.begun;
  await session.request("session/close");
  turn.finish();
  session.write("go");
  await expect.poll(() => existsSync(session.path("job"))).toBe(true);
  expect(session.permissionRequests).toHaveLength(1);

  session.client.frames.length = 0;
  const again = await session.client.open(session);
  expect(await answer).toMatchObject({ stopReason: "end_turn" });
  expect(existsSync(session.path("approved"))).toBe(true);
  expect(statuses(again)).toEqual(["in_progress", "completed"]);
  await again.request("session/delete");
});

test("a turn on another host is followed to its end, with its subagent, and so is the next", async () => {
  const writer = await rig.session();
  const child = rig.cue(bash(waitFor("second")), { text: "From the child." });
  const answer = writer.prompt(
    rig.cue(bash(`touch begun; ${waitFor("first", "echo done")}`), subagent("Look", child)),
  );
  await expect.poll(() => contentOf(writer.path("begun"))).toBe("");
  const reader = await (await rig.connect(ANOTHER_HOST)).open(writer);
  expect(statuses(reader)).toEqual(["in_progress"]);

  writer.write("first");
  await expect.poll(() => reader.text).toContain("Done.");
  await expect.poll(() => statuses(reader)).toEqual(statuses(writer));
  expect(statuses(reader)).toContain("in_progress");
  writer.write("second");
  await answer;
  await writer.prompt(rig.cue({ text: "And more." }));
  await expect.poll(() => reader.text).toBe(writer.text);
  expect(reader.cards).toEqual(writer.cards);
});

test("when that host dies, the follower sees the turn end, and the model learns that its job is gone", async () => {
  const writer = await rig.session(ANOTHER_HOST);
  await writer.prompt(rig.cue(bash("sleep 600", { run_in_background: true })));
  const turn = heldReply();
  writer.prompt(rig.cue({ ...bash("true"), text: "Begun." }, turn.reply)).catch(() => {});
  await turn.begun;
  const reader = await (await rig.connect()).open(writer);
  expect(statuses(reader)).toEqual(["in_progress", "completed"]);

  const record = join(rig.dshHome, "bridge/sessions", `${writer.id}.json`);
  process.kill(JSON.parse(contentOf(record)).writerPid, "SIGKILL");
  await expect.poll(() => statuses(reader)).toEqual(["failed", "completed"]);
  expect(reader.text).toContain("The process that ran the turn ended.");
  const next = rig.model.script([{ text: "I see." }]);
  await reader.prompt(next.cue);
  expect(sentIn(next.requests[0])).toMatch(
    /no longer run, because dsh was ended: \S+ \(sleep 600\)/,
  );
});
