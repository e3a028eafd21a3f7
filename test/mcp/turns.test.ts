import { expect, test } from "vitest";
import { bash, sentIn, subagent, write } from "../support/calls.ts";
import { COLOUR_QUESTION, heldReply, McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const newSession = async (input) => (await McpClient.connect(rig)).session(input);

test("dsh_run gives the reply, the files and a session to go on with", async () => {
  const client = await McpClient.connect(rig);
  const message = rig.cue(write("a.txt", "1\n"), bash("echo 2 > b.txt"), { text: "Wrote 世界." });
  const result = await client.call("run", { workspace: scratchFolder(), message });
  expect(result).toMatchObject({
    reply: "Wrote 世界.",
    ok: true,
    tool_calls: 2,
    files_changed: [
      { path: "a.txt", change: "created" },
      { path: "b.txt", change: "created" },
    ],
    commands_run: 1,
    usage: { input_tokens: 300, output_tokens: 30, cache_read_tokens: 60, total_tokens: 390 },
  });
  const next = rig.model.script([{ text: "Again." }]);
  expect(await client.on({ id: result.session_id }).send(next.cue)).toMatchObject({
    turn: 2,
    reply: "Again.",
  });
  expect(sentIn(next.requests[0])).toContain("Wrote 世界.");
});

test("a call that outlasts its wait reports progress, returns a cursor and keeps the result", async () => {
  const session = await newSession();
  const { reply, finish } = heldReply({ text: "Slow." });
  const progress = [];
  const onprogress = ({ message }) => progress.push(message);
  const sent = await session.send(rig.cue(reply), { timeout_seconds: 1 }, { onprogress });
  expect(sent).toMatchObject({ pending: true, timed_out: true, status: "running" });
  expect(sent).not.toHaveProperty("finish_reason");
  expect(progress[0]).toMatch(/^running · standard · deepseek-flash/);

  finish();
  const ended = await session.call("wait", JSON.parse(/\{.*\}/.exec(sent.next)[0]));
  expect(ended).toMatchObject({ event: "turn_end", reply: "Slow.", request_id: sent.request_id });
  expect(await session.call("wait", { since: ended.cursor })).toMatchObject({ event: "idle" });
});

test("cursors visit each queued turn once, and a request id skips those ahead of it", async () => {
  const session = await newSession();
  const { reply, begun, finish } = heldReply({ text: "One." });
  const first = await session.send(rig.cue(reply), { wait: false });
  await begun;
  const second = await session.send(rig.cue({ text: "Two." }), { wait: false });
  await session.send(rig.cue({ text: "Three." }), { wait: false });
  expect((await session.call("get_status")).queue).toMatchObject({
    next_turn: 2,
    messages: [{ request_id: second.request_id, target: "next_turn", via: "dsh_send_message" }, {}],
  });
  const waited = session.call("wait", { since: second.since, request_id: second.request_id });
  finish();
  expect(await waited).toMatchObject({ turn: 2, reply: "Two." });

  const replies = [];
  for (let since = first.since; ;) {
    const result = await session.call("wait", { since });
    if (result.event !== "turn_end") break;
    replies.push(result.reply);
    since = result.cursor;
  }
  expect(replies).toEqual(["One.", "Two.", "Three."]);
});

test("a steered message joins the running turn, or starts one if there is none", async () => {
  const session = await newSession();
  const { reply, begun, finish } = heldReply(bash("true"));
  await session.send(rig.cue(reply), { wait: false });
  await begun;
  const steered = await session.send(rig.cue({ text: "Steered." }), { mode: "steer", wait: false });
  expect((await session.call("get_status")).queue).toMatchObject({ next_step: 1, next_turn: 0 });
  finish();
  const { request_id } = steered;
  expect(await session.call("wait", { request_id })).toMatchObject({ turn: 1, reply: "Steered." });
  expect(await session.send("More", { mode: "steer" })).toMatchObject({ turn: 2, ok: true });
});

test("a message is not finished until its subagent has reported", async () => {
  const session = await newSession();
  const child = heldReply(write("child.txt", "x\n"));
  const cue = rig.cue(
    subagent("Help", rig.cue(child.reply)),
    { text: "Waiting." },
    { text: "All done." },
  );
  const { request_id } = await session.send(cue, { wait: false });
  await expect.poll(async () => (await session.call("get_status")).last_turn?.turn).toBe(1);
  expect(await session.call("get_turn_result")).toMatchObject({ open: true, ok: null });
  const { event, cursor } = await session.call("wait", { timeout_seconds: 1 });
  expect(event).toBe("timeout");

  child.finish();
  const ended = await session.call("wait", { since: cursor });
  expect(ended).toMatchObject({
    turn: 1,
    turn_count: 2,
    reply: "Waiting.\n\nAll done.",
    request_id,
  });
  expect((await session.call("get_changes", { request_id })).files_changed).toEqual([
    { path: "child.txt", change: "created" },
  ]);
});

test("a failed turn is an error to the sender, data to a reader, and counts against the provider", async () => {
  const session = await newSession();
  const failure = { finish_reason: "error", ok: false, error: { http_status: 400 } };
  await expect(session.send(rig.cue({ status: 400 }))).rejects.toMatchObject({
    code: "model_failed",
    session_id: session.id,
    details: failure,
  });
  expect(await session.call("wait", { since: -1 })).toMatchObject(failure);
  expect(await session.call("get_status")).toMatchObject({ status: "idle", last_turn: failure });
  const health = (await session.client.call("list_models")).provider_health["deepseek-official"];
  expect(health.failures).toBeGreaterThan(0);
  expect(health.state).not.toBe("ok");
  expect((await session.send("Again")).ok).toBe(true);
});

test("stopping ends the running turn and keeps the queue, and stopping all drops it", async () => {
  const session = await newSession();
  const [first, second] = [heldReply(), heldReply()];
  const sent = [];
  for (const message of [rig.cue(first.reply), rig.cue(second.reply), "Never"]) {
    sent.push((await session.send(message, { wait: false })).request_id);
  }
  await first.begun;
  await session.call("stop_session");
  await second.begun;
  expect((await session.client.call("stop_client_sessions")).sessions).toMatchObject([
    { cleared: 1 },
  ]);
  const results = await Promise.all(sent.map((request_id) => session.call("wait", { request_id })));
  expect(results).toMatchObject(
    [1, 2, null].map((turn) => ({ turn, finish_reason: "aborted", outcome: "stopped" })),
  );
});

test("an effort for one message is used once, and cannot be queued", async () => {
  const session = await newSession({ reasoning_effort: "max" });
  const { reply, begun, finish } = heldReply();
  const script = rig.model.script([reply, { text: "Later." }]);
  const { request_id } = await session.send(script.cue, { reasoning_effort: "low", wait: false });
  await begun;
  expect((await session.call("get_session")).model.reasoning_effort).toBe("max");
  await expect(session.send("x", { reasoning_effort: "low" })).rejects.toMatchObject({
    code: "session_busy",
  });
  finish();
  await session.call("wait", { request_id });
  await session.send("Next");
  expect(script.requests.map(({ output_config }) => output_config.effort)).toEqual(["low", "max"]);
  await expect(session.send("x", { reasoning_effort: "huge" })).rejects.toThrow(
    "off, low, high, max",
  );
});

test("a slash command answers though it begins no turn", async () => {
  const session = await newSession();
  expect(await session.send("/permission read-only")).toMatchObject({
    pending: false,
    turn: null,
    reply: expect.stringContaining("The mode is now"),
  });
  expect((await session.call("get_session")).permission.preset).toBe("read-only");
});

test("a question ends the wait, refuses wrong answers, and takes the right one once", async () => {
  const session = await newSession();
  const script = rig.model.script([COLOUR_QUESTION, { text: "Noted." }]);
  const asked = await session.send(script.cue);
  expect(asked).toMatchObject({ event: "question", status: "waiting_for_answer", pending: true });
  const [{ call_id }] = asked.pending_questions;
  const answer = (...answers) => session.call("answer_question", { call_id, answers });

  await expect(answer()).rejects.toThrow("ids: colour");
  await expect(answer({ id: "colour", selected: ["Green"] })).rejects.toThrow("Red, Blue");
  await expect(answer({ id: "colour", selected: ["Red"], custom: "x" })).rejects.toThrow(
    "not both",
  );
  await answer({ id: "colour", custom: "Teal" });
  await expect(answer({ id: "colour" })).rejects.toMatchObject({ code: "question_not_found" });
  expect((await session.call("wait", { since: asked.cursor })).reply).toBe("Noted.");
  expect(sentIn(script.requests[1])).toContain("Teal");
});

test("status names the running tool", async () => {
  const session = await newSession();
  await session.send(rig.cue(bash("sleep 50")), { wait: false });
  await expect
    .poll(() => session.call("get_status"))
    .toMatchObject({
      summary: expect.stringContaining("in bash for"),
      activity: { turn: 1, open: true, current_tool: "bash", tool_calls: 1 },
    });
});

test("old and long replies can be read whole, page by page", async () => {
  const session = await newSession();
  const long = `x${"😀".repeat(30_000)}`;
  await session.send(rig.cue({ text: long }));
  for (let i = 2; i <= 10; i++) await session.send(rig.cue({ text: `Reply ${i}` }));
  const first = await session.call("get_turn_result", { turn: 1 });
  expect(first.reply_truncated).toBe(true);
  expect(long.startsWith(first.reply.slice(0, -1))).toBe(true);
  expect((await session.call("get_turn_result", { turn: 2 })).reply).toBe("Reply 2");
  await expect(session.call("get_turn_result", { turn: 11 })).rejects.toThrow("from 1 to 10");

  const messages = [];
  for (let page = { has_more: true }; page.has_more;) {
    page = await session.call("get_messages", { limit: 7, before_seq: page.next_before_seq });
    messages.unshift(...page.messages);
  }
  expect(messages.map(({ role }) => role)).toEqual(Array(10).fill(["user", "assistant"]).flat());
  const { seq, text, next_text_offset } = messages[1];
  const rest = await session.call("get_messages", {
    before_seq: seq + 1,
    text_offset: next_text_offset,
  });
  expect(text.isWellFormed()).toBe(true);
  expect(text + rest.messages.at(-1).text).toBe(long);
});

test.each([
  ["an interrupted call stops its turn", undefined, "aborted"],
  ["a call that the client timed out leaves it running", "Request timed out", "completed"],
])("%s", async (_, reason, ending) => {
  const session = await newSession();
  const { reply, begun, finish } = heldReply();
  const abandon = new AbortController();
  const sending = session.send(rig.cue(reply), {}, { signal: abandon.signal });
  await begun;
  abandon.abort(reason);
  await expect(sending).rejects.toThrow();
  await session.status();
  finish();
  expect((await session.call("wait", { since: -1 })).finish_reason).toBe(ending);
});

test("a cursor from beyond the log does not hide the running turn's ending", async () => {
  const session = await (await McpClient.connect(rig)).session();
  const { reply, begun, finish } = heldReply();
  await session.send(rig.cue(reply), { wait: false });
  await begun;
  const waited = await session.call("wait", { since: 99_999 }, { onprogress: finish });
  expect(waited).toMatchObject({ event: "turn_end", ok: true });
});

test("/goal pause does not wait behind the goal, and each command gets its own answer", async () => {
  const session = await newSession();
  const { reply, begun, finish } = heldReply();
  const rounds = rig.model.script([reply]);
  const { request_id } = await session.send(`/goal ${rounds.cue}`, { wait: false });
  await begun;
  expect((await session.send("/goal pause")).reply).toMatch(/paused/i);
  finish();
  expect((await session.call("wait", { request_id })).reply).not.toMatch(/paused/i);
  expect(rounds.requests).toHaveLength(1);
});

test("where the preset has no goals, /goal waits its turn and reaches the model", async () => {
  const session = await newSession({ mode: "minimal" });
  const { reply, begun, finish } = heldReply();
  await session.send(rig.cue(reply), { wait: false });
  await begun;
  const { request_id } = await session.send("/goal", { wait: false });
  finish();
  expect(await session.call("wait", { request_id })).toMatchObject({ turn: 2, ok: true });
});

test("waiting messages are bounded in their total size", async () => {
  const session = await newSession();
  const { reply, begun } = heldReply();
  await session.send(rig.cue(reply), { wait: false });
  await begun;
  const large = "x".repeat(4_000_000);
  for (let count = 0; count < 16; count++) await session.send(large, { wait: false });
  await expect(session.send(large, { wait: false })).rejects.toThrow("64 MiB in all");
  await session.call("stop_session");
});
