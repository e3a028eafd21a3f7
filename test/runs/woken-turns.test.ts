// A background job ends after its prompt was answered, and dsh begins a turn by itself.
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, call } from "../support/calls.ts";
import { heldReply, McpClient } from "../support/mcp-client.ts";
import { callerOn, contentOf, rig, waitingJob, wokenTurn } from "./setting.ts";

const server = (label) => ({
  name: "who",
  command: process.execPath,
  args: [join(import.meta.dirname, "../support/tool-server.js")],
  env: [{ name: "LABEL", value: label }],
});
const labelsSeen = ({ cards }) => JSON.stringify(cards).match(/server-of-\w+/g) ?? [];

test("the editor is asked, though a caller's message waits", async () => {
  const editor = await rig.session();
  await editor.set("mode", "ask");
  editor.answerWith("allow_once");
  const turn = await wokenTurn(editor, bash("echo ran > woken.txt"));
  const caller = await callerOn(editor);
  const { request_id } = await caller.send(rig.cue({ text: "Mine." }), { wait: false });
  turn.finish();
  expect(await caller.call("wait", { request_id })).toMatchObject({ reply: "Mine." });
  expect(editor.permissionRequests).toHaveLength(2);
  expect(editor.read("woken.txt")).toBe("ran\n");
});

test("stopping a caller's sessions drops its message, and leaves the editor's turn", async () => {
  const editor = await rig.session();
  const turn = await wokenTurn(editor, bash("echo ran > woken.txt"));
  const caller = await callerOn(editor);
  const { request_id } = await caller.send("Never run.", { wait: false });
  expect((await caller.client.call("stop_client_sessions")).sessions).toEqual([
    { session_id: editor.id, stopped: false, cleared: 1 },
  ]);
  turn.finish();
  await expect.poll(() => caller.status()).toBe("idle");
  expect(editor.read("woken.txt")).toBe("ran\n");
  expect(await caller.call("wait", { request_id })).toMatchObject({ finish_reason: "aborted" });
});

test("a request's result never changes, whatever is steered or sent after it", async () => {
  const caller = await (await McpClient.connect(rig)).session();
  const woken = heldReply();
  const job = waitingJob(caller, woken.reply);
  const first = await caller.send(rig.cue(job.start, { text: "First." }));
  job.end();
  await woken.begun;
  const steered = await caller.send(rig.cue({ text: "Steered." }), { mode: "steer", wait: false });
  woken.finish();
  const replyTo = async ({ request_id }) => (await caller.call("wait", { request_id })).reply;
  expect(await replyTo(steered)).toBe("Steered.");
  await caller.send(rig.cue({ text: "Later." }));
  expect([await replyTo(first), await replyTo(steered)]).toEqual(["First.", "Steered."]);
});

test("it has the variables and servers of the job's client, whoever opened the session, prompted since or waits", async () => {
  const a = await rig.session({
    env: { WHO: "a" },
    params: { mcpServers: [server("server-of-a")] },
  });
  const second = await rig.connect({ env: { WHO: "b" } });
  const b = await second.open(a, "session/load", { mcpServers: [server("server-of-b")] });
  const turn = heldReply(call("mcp__who__label", {}));
  const job = waitingJob(a, turn.reply, bash("echo $WHO > who.txt"));
  await b.prompt(rig.cue(job.start));
  await a.prompt("In between.");
  job.end();
  await turn.begun;
  const waiting = a.prompt(rig.cue(call("mcp__who__label", {})));
  await a.request("session/list");
  turn.finish();
  await waiting;
  expect(contentOf(a.path("who.txt"))).toBe("b");
  expect([...new Set(labelsSeen(a))]).toEqual(["server-of-b", "server-of-a"]);
});

test("its failure is shown to an editor whose prompt waits behind it", async () => {
  const editor = await rig.session();
  const turn = await wokenTurn(editor, call("job_list", {}), { status: 400 });
  const waiting = editor.prompt(rig.cue({ text: "Next." }));
  await editor.request("session/list");
  turn.finish();
  expect(await waiting).toMatchObject({ stopReason: "end_turn" });
  expect(editor.text).toMatch(/The turn failed.*Scripted failure 400.*Next\./s);
});
