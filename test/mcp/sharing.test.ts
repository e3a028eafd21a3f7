import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { write } from "../support/calls.ts";
import { afterTest } from "../support/checks.ts";
import { COLOUR_QUESTION, heldReply, McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();

async function runningSession(options) {
  const session = await (await McpClient.connect(rig, options)).session();
  const held = heldReply();
  await session.send(rig.cue(held.reply), { wait: false });
  await held.begun;
  return { session, finish: held.finish };
}

test("an editor sees a caller's prompt, turn and picks, and the caller sees the editor's", async () => {
  const thread = await rig.session();
  const session = (await McpClient.connect(rig)).on(thread);
  const cue = rig.cue({ text: "For the caller." });
  await session.send(cue);
  await session.call("set_permission", { permission: "read-only" });
  await expect
    .poll(() => thread.updatesOf("current_mode_update").at(-1))
    .toMatchObject({ currentModeId: "read-only" });
  expect(thread.transcript).toEqual([
    { role: "user", text: cue },
    { role: "agent", text: "For the caller." },
  ]);

  const { cursor } = await session.call("wait");
  await thread.prompt(rig.cue({ text: "For the editor." }));
  expect((await session.call("wait", { since: cursor })).reply).toBe("For the editor.");
});

test("an approval goes to the caller that began the turn, or to the editor once it has left", async () => {
  const thread = await rig.session();
  await thread.set("mode", "ask");
  thread.answerWith("allow_once");
  const session = (await McpClient.connect(rig)).on(thread);
  expect((await session.send(rig.cue(write("a.txt", "x")))).denied).toHaveLength(1);
  expect(thread.permissionRequests).toEqual([]);

  const { reply, begun, finish } = heldReply(write("b.txt", "x"));
  await session.send(rig.cue(reply), { wait: false });
  await begun;
  await session.client.close();
  finish();
  await expect.poll(() => thread.read("b.txt")).toBe("x");
});

test("a caller sees a question that is put to an editor, and cannot answer it", async () => {
  const thread = await rig.session();
  thread.client.handlers["session/request_permission"] = () => new Promise(() => {});
  const prompt = thread.prompt(rig.cue(COLOUR_QUESTION));
  const session = (await McpClient.connect(rig)).on(thread);
  await expect.poll(session.status).toBe("waiting_for_answer");
  const [{ call_id, answerable }] = (await session.call("get_questions")).batches;
  expect(answerable).toBe(false);
  await expect(
    session.call("answer_question", { call_id, answers: [{ id: "colour" }] }),
  ).rejects.toMatchObject({
    code: "question_not_found",
  });
  await session.call("stop_session");
  expect((await prompt).stopReason).toBe("cancelled");
});

test("killing the owner cancels its turn, and a reader's wait learns of that", async () => {
  const { session } = await runningSession();
  const reader = (await McpClient.connect(rig)).on(session);
  const waiting = reader.call("wait", { since: -1 });
  await reader.status();
  process.kill(session.client.transport.pid, "SIGKILL");
  expect(await waiting).toMatchObject({ finish_reason: "aborted", reply: "Working." });
});

test("the last caller to act owns a session, and a former owner keeps nothing running", async () => {
  const first = await (await McpClient.connect(rig)).session();
  await first.send("Hello");
  const second = (await McpClient.connect(rig)).on(first);
  await second.status();
  expect((await second.client.call("list_client_sessions")).total).toBe(0);
  const { reply, begun } = heldReply();
  await second.send(rig.cue(reply), { wait: false });
  await begun;
  expect((await first.client.call("list_client_sessions")).total).toBe(0);
  await second.client.close();
  await expect.poll(first.ending).toBe("aborted");
});

test("stopping a caller's sessions drops its own messages, and spares an editor's work", async () => {
  const thread = await rig.session();
  const { reply, begun, finish } = heldReply();
  const running = thread.prompt(rig.cue(reply));
  await begun;
  const session = (await McpClient.connect(rig)).on(thread);
  await session.send("Queued", { wait: false });
  const queued = thread.prompt("Next");
  await expect.poll(async () => (await session.call("get_status")).queue.total).toBe(2);
  expect((await session.client.call("stop_client_sessions")).sessions).toEqual([
    { session_id: thread.id, stopped: false, cleared: 1 },
  ]);
  finish();
  expect([(await running).stopReason, (await queued).stopReason]).toEqual(["end_turn", "end_turn"]);
});

test("a client's 129th call is refused, and the 128 waits all get the ending", async () => {
  const { session, finish } = await runningSession();
  const waits = Array.from({ length: 128 }, () => session.call("wait", { since: -1 }));
  await expect(session.status()).rejects.toMatchObject({ code: "too_many_calls" });
  finish();
  expect((await Promise.all(waits)).map(({ ok }) => ok)).toEqual(Array(128).fill(true));
  expect(await session.status()).toBe("idle");
});

test("with auto_stop_owned_sessions off, a turn outlives its client", async () => {
  const { session, finish } = await runningSession({
    env: { DSH_BRIDGE_AUTO_STOP_OWNED_SESSIONS: "false" },
  });
  await session.client.close();
  finish();
  const reader = (await McpClient.connect(rig)).on(session);
  expect((await reader.call("wait", { since: -1 })).finish_reason).toBe("completed");
});

function rawClient() {
  const child = spawn(process.execPath, [CLI_FILE, "mcp"], { env: rig.env, cwd: rig.home });
  afterTest(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  const send = (frame) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`);
  const clientInfo = { name: "raw", version: "1" };
  send({
    id: "start",
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
  });
  const callTool = (id, name, input) =>
    send({ id, method: "tools/call", params: { name, arguments: input } });
  const rest = async () =>
    (await Array.fromAsync(createInterface({ input: child.stdout }))).map((line) =>
      JSON.parse(line),
    );
  return { child, send, callTool, rest };
}

test("a client that stops reading is not read either, slows nobody, and loses nothing", async () => {
  const { child, send, callTool, rest } = rawClient();
  const workspace = scratchFolder();
  for (let id = 0; id < 200; id++) send({ id, method: "tools/list" });
  callTool("last", "dsh_create_session", { workspace });
  await once(child.stdout, "readable");

  const other = await McpClient.connect(rig);
  const made = async () =>
    (await other.call("list_sessions", { workspace, include_blank: true })).count;
  expect((await (await other.session()).send("Hello")).ok).toBe(true);
  expect(await made()).toBe(0);

  child.stdin.end();
  expect(await rest()).toHaveLength(202);
  expect(await made()).toBe(1);
});

test("bad lines and unknown tools are refused, and the connection goes on", async () => {
  const { child, callTool, rest } = rawClient();
  child.stdin.write(`nonsense\n{"id":1}\n${"[".repeat(100)}\n`);
  callTool(2, "dsh_nope", {});
  callTool(3, "dsh_get_status", { session_id: "../../nope" });
  child.stdin.end();
  const frames = (await rest()).filter(({ id }) => id !== "start");
  // The launcher refuses some lines and the host others, so their order is not fixed.
  expect(frames.map(({ id, error }) => `${id} ${error?.code}`).sort()).toEqual([
    "1 -32600",
    "2 -32602",
    "3 undefined",
    "null -32600",
    "null -32700",
  ]);
  expect(frames.find(({ id }) => id === 3).result.content[0].text).toContain("session_not_found");
});

test("the card on which an editor approves a caller's check closes with its result", async () => {
  const thread = await rig.session();
  await thread.set("mode", "ask");
  thread.answerWith("allow_once");
  const session = (await McpClient.connect(rig)).on(thread);
  const { reply, begun, finish } = heldReply();
  await session.send(rig.cue(reply), { wait: false, verify: "echo fine" });
  await begun;
  await session.client.close();
  finish();
  await expect
    .poll(() => thread.updatesOf("tool_call_update").at(-1))
    .toMatchObject({ status: "completed", rawOutput: { output: "fine", exitCode: 0 } });
});
