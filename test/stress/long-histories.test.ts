import { expect, test } from "vitest";
import { Follower } from "../../src/core/feed/follower.ts";
import { McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

test("a long replay lets other work in, and keeps its order", async () => {
  const seen = [];
  const follower = new Follower(
    ({ event }) => void seen.push(event.seq),
    () => {},
  );
  const seqs = Array.from({ length: 10_000 }, (_, seq) => seq);
  for (const seq of seqs) follower.push({ event: { seq }, isReplay: true });
  const seenMeanwhile = new Promise((resolve) => setImmediate(() => resolve(seen.length)));
  await follower.drained();
  expect(await seenMeanwhile).toBeLessThanOrEqual(1000);
  expect(seen).toEqual(seqs);
});

test("a later page of a listing leaves out a session that was deleted after the first", async () => {
  const rig = await sharedRig();
  const [editor, caller] = await Promise.all([rig.connect(), McpClient.connect(rig)]);
  const workspace = scratchFolder();
  const sessions = [];
  for (let count = 0; count < 3; count++) {
    sessions.unshift(await editor.newSession({ cwd: workspace }));
    await sessions[0].prompt("Hello.");
    await sessions[0].request("session/close");
  }
  const { next_cursor: cursor } = await caller.call("list_sessions", { workspace, limit: 1 });
  const laterIds = async () =>
    (await caller.call("list_sessions", { workspace, cursor })).sessions.map((s) => s.session_id);
  expect(await laterIds()).toEqual([sessions[1].id, sessions[2].id]);
  await sessions[1].request("session/delete");
  expect(await laterIds()).toEqual([sessions[2].id]);
});

test("the messages of a closed session are read again once it has had another turn", async () => {
  const rig = await sharedRig();
  const session = await rig.session();
  const reader = (await McpClient.connect(rig)).on(session);
  for (const text of ["One.", "Two."]) {
    await session.prompt(rig.cue({ text }));
    await session.request("session/close");
    expect((await reader.call("get_messages")).messages.at(-1).text).toBe(text);
    await session.client.open(session, "session/resume");
  }
});
