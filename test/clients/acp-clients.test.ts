// These clients forgive bad fields in silence, so each test compares what they parsed.
import { execFile, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { promisify } from "node:util";
import { ClientSideConnection, ndJsonStream } from "acp-sdk-0.17";
import { expect, test, vi } from "vitest";
import { FrameChecker } from "../../src/commands/contract/frame-checker.ts";
import { CLI_FILE, PACKAGE_ROOT } from "../../src/package.ts";
import { pick } from "../support/acp-client.ts";
import { bash, call, edit, read, subagent } from "../support/calls.ts";
import { afterTest } from "../support/checks.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { transcriptOf } from "../support/transcript.ts";

const rig = await sharedRig();
const env = { ...rig.env, DSH_PERMISSION_MODE: "ask" };
const AGENT = [process.execPath, CLI_FILE, "acp"];
const run = (command, args) => promisify(execFile)(command, args, { env, cwd: rig.home });

function task() {
  const cwd = scratchFolder({ "a.txt": "old\n" });
  const todos = call("todo_write", { todos: [{ content: "Edit", status: "pending" }] });
  const prompt = rig.cue(
    { think: "Hmm.", ...todos },
    read("a.txt"),
    edit("a.txt", "old", "new"),
    bash("cat a.txt"),
    { text: "Changed." },
  );
  const path = join(cwd, "a.txt");
  function expectDone(updates) {
    expect(readFileSync(path, "utf8")).toBe("new\n");
    expect(transcriptOf(updates)).toMatchObject([
      { role: "thought", text: "Hmm." },
      { kind: "think", status: "completed" },
      { kind: "read", status: "completed", rawInput: { path } },
      {
        kind: "edit",
        status: "completed",
        locations: [{ path, line: 1 }],
        content: [{ type: "diff", path, oldText: "old", newText: "new" }],
      },
      {
        kind: "execute",
        status: "completed",
        rawInput: { command: "cat a.txt", cwd },
        rawOutput: { output: "new\n", exitCode: 0 },
      },
      { role: "agent", text: "Changed." },
    ]);
  }
  return { cwd, prompt, expectDone };
}

const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const acpx = (cwd, ...args) =>
  run(process.execPath, [
    join(PACKAGE_ROOT, "node_modules/.bin/acpx"),
    "--agent",
    AGENT.map((arg) => JSON.stringify(arg)).join(" "),
    "--cwd",
    cwd,
    "--approve-all",
    ...args,
  ]);

test("acpx completes a turn", async () => {
  const { cwd, prompt, expectDone } = task();
  const frames = jsonLines(
    (await acpx(cwd, "--format", "json", "--json-strict", "exec", prompt)).stdout,
  );
  expectDone(frames.flatMap(({ params }) => params?.update ?? []));

  const checker = new FrameChecker();
  const calls = frames.filter(
    ({ method }) => method === "session/update" || method === "session/request_permission",
  );
  expect(calls.map((frame) => checker.fromAgent(frame)).filter(Boolean)).toEqual([]);
});

test("acpx makes a session in one process, and prompts it from another", async () => {
  const cwd = scratchFolder();
  await acpx(cwd, "sessions", "new");
  afterTest(() => acpx(cwd, "sessions", "close"));
  await acpx(cwd, "set", "model", "deepseek-official/deepseek-v4-pro");
  const script = rig.model.script([{ text: "Resumed." }]);
  expect(
    (await acpx(cwd, "--ttl", "30", "--format", "quiet", "prompt", script.cue)).stdout,
  ).toContain("Resumed.");
  expect(script.requests[0].model).toBe("deepseek-v4-pro");
});

test("the Python SDK completes a turn", async () => {
  const { cwd, prompt, expectDone } = task();
  const { stdout, stderr } = await run(process.env.DSH_BRIDGE_TEST_PYTHON, [
    join(import.meta.dirname, "python-client.py"),
    cwd,
    prompt,
    ...AGENT,
  ]);
  expect(stderr).toBe("");
  expectDone(jsonLines(stdout));
});

/** Starts the agent as Paseo does, on Paseo's SDK. */
async function paseo() {
  const child = spawn(AGENT[0], AGENT.slice(1), {
    env,
    cwd: rig.home,
    stdio: ["pipe", "pipe", "inherit"],
  });
  afterTest(() => child.kill());
  const updates = [];
  const client = {
    sessionUpdate: async ({ update }) => void updates.push(update),
    requestPermission: async () => pick("allow_once"),
  };
  const agent = new ClientSideConnection(
    () => client,
    ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)),
  );
  await agent.initialize({
    protocolVersion: 1,
    clientCapabilities: { fs: { readTextFile: true, writeTextFile: true }, terminal: true },
  });
  return { agent, updates };
}

test("SDK 0.17.1 goes through Paseo's whole routine, and drops no update", async () => {
  const complaints = vi.spyOn(console, "error");
  afterTest(() => complaints.mockRestore());
  const { cwd, prompt, expectDone } = task();
  const { agent, updates } = await paseo();
  const { sessionId, models, modes } = await agent.newSession({ cwd, mcpServers: [] });
  await agent.unstable_setSessionModel({ sessionId, modelId: models.availableModels[1].modelId });
  await agent.setSessionMode({ sessionId, modeId: modes.currentModeId });
  const send = (to, text) =>
    to.prompt({ sessionId, messageId: crypto.randomUUID(), prompt: [{ type: "text", text }] });
  expect(await send(agent, prompt)).toMatchObject({
    stopReason: "end_turn",
    usage: { outputTokens: 50 },
  });
  expectDone(updates);

  // Paseo reloads in a new process before it closes the old one.
  const reloaded = await paseo();
  const loaded = await reloaded.agent.loadSession({ sessionId, cwd, mcpServers: [] });
  expect(loaded.models.currentModelId).toBe(models.availableModels[1].modelId);
  await agent.unstable_closeSession({ sessionId });
  await send(reloaded.agent, rig.cue(subagent("Help", "Help out")));
  await send(reloaded.agent, "/compact");
  expect(
    transcriptOf(reloaded.updates)
      .flatMap(({ title }) => title ?? [])
      .slice(-2),
  ).toEqual(["Subagent: Help", "Compact the conversation"]);
  expect(complaints).not.toHaveBeenCalled();
});
