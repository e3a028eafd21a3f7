import { existsSync, readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { MAX_LOG_BYTES } from "../../src/host/log-file.ts";
import { bash, eventually, kill, newMachine } from "./machine.ts";

/** Starts a turn that says "Partial" and never finishes. */
async function startEndlessTurn(machine, editor) {
  const { sessionId } = await editor.newSession();
  const { cue } = machine.model.script([{ text: "Partial", ending: "hang" }]);
  const outcome = editor.prompt(sessionId, cue).catch((error) => error);
  await eventually(() => expect(editor.text).toContain("Partial"));
  return { sessionId, outcome };
}

const noProcessLeft = (machine) => eventually(() => expect(machine.processes()).toEqual([]));

const onlyLauncherLeft = (machine, { child }) =>
  eventually(() => expect(machine.processes()).toMatchObject([{ pid: child.pid }]));

test("when its last client leaves, the host stops the command and exits after its idle time", async () => {
  const machine = await newMachine({
    DSH_BRIDGE_IDLE_SECONDS: "1",
    DSH_PERMISSION_MODE: "danger-full-access",
  });
  const editor = await machine.connect();
  const turn = editor.turn(machine.model.script([bash("touch started; sleep 600")]).cue);
  await eventually(() => expect(existsSync(machine.path("project/started"))).toBe(true));
  expect(await editor.leave()).toBe(0);
  expect(await turn).toMatchObject({ stopReason: "cancelled" });
  await noProcessLeft(machine);
  expect(readdirSync(machine.path("dsh/bridge/hosts"))).toEqual([]);
});

test("a host outlasts its idle time while a client is connected", async () => {
  const machine = await newMachine({ DSH_BRIDGE_IDLE_SECONDS: "0" });
  const [leaving, staying] = [await machine.connect(), await machine.connect()];
  await leaving.leave();
  expect(await staying.turn("Hello")).toMatchObject({ stopReason: "end_turn" });
  await staying.leave();
  await noProcessLeft(machine);
});

test("with keep_running, a host that has no client stays until the turn is over", async () => {
  const machine = await newMachine({ DSH_BRIDGE_IDLE_SECONDS: "0", DSH_BRIDGE_KEEP_RUNNING: "1" });
  const editor = await machine.connect();
  const script = machine.model.script([bash("touch started; sleep 1.5"), { text: "Finished." }]);
  editor.turn(script.cue).catch(() => {});
  await eventually(() => expect(existsSync(machine.path("project/started"))).toBe(true));
  editor.child.kill("SIGKILL");
  await noProcessLeft(machine);
  expect(script.requests).toHaveLength(2);
});

test.for([
  ["SIGTERM", 143],
  ["SIGINT", 130],
  ["SIGKILL", "SIGKILL"],
])(
  "%s to a launcher ends its private host, and the partial turn is saved",
  async ([signal, exit]) => {
    const machine = await newMachine();
    const editor = await machine.connect({ args: ["--no-share"] });
    const { sessionId } = await startEndlessTurn(machine, editor);
    editor.child.kill(signal);
    expect(await editor.exited).toBe(exit);
    await noProcessLeft(machine);
    expect(await (await machine.connect()).load(sessionId)).toContain("Partial");
  },
);

test("a private host is joined by nobody, and has ended when its launcher has", async () => {
  const machine = await newMachine({ DSH_BRIDGE_SHARE: "false" });
  const editors = [await machine.connect(), await machine.connect()];
  expect(await machine.hosts()).toMatchObject([{ shared: false }, { shared: false }]);
  for (const editor of editors) expect(await editor.leave()).toBe(0);
  expect(machine.processes()).toEqual([]);
});

test("when the host dies, each pending request names its log, and finished turns survive", async () => {
  const machine = await newMachine();
  const editor = await machine.connect();
  const [{ pid, log }] = await machine.hosts();
  const pending = await startEndlessTurn(machine, editor);
  const finished = await editor.turn(machine.model.script([{ text: "Finished." }]).cue);
  kill(pid);

  expect(await pending.outcome).toMatchObject({
    code: -32603,
    message: expect.stringContaining(log),
    data: { code: "host_lost" },
  });
  expect(await (await machine.connect()).load(finished.sessionId)).toBe("Finished.");
});

test.for(["stop", "SIGTERM"])(
  "status shows a running turn, and %s cancels and saves it",
  async (how) => {
    const machine = await newMachine();
    const editor = await machine.connect();
    const { sessionId, outcome } = await startEndlessTurn(machine, editor);
    const [host] = await machine.hosts();
    expect(host).toMatchObject({
      clients: [{ name: "test-editor", protocol: "acp" }],
      sessions: [{ id: sessionId, running: true }],
    });
    expect((await machine.run(["status"])).stdout).toContain(
      `Session ${sessionId}: running a turn in ${machine.project}`,
    );

    if (how === "stop") {
      expect((await machine.run(["stop"])).stdout).toBe(`Stopped host ${host.id}.\n`);
    } else kill(host.pid, how);
    expect(await outcome).toMatchObject({ stopReason: "cancelled" });
    await onlyLauncherLeft(machine, editor);
    expect((await machine.run(["status"])).stdout).toContain("No host is running");
    expect(await (await machine.connect()).load(sessionId)).toContain("Partial");
  },
);

test("status names a hung host, and stop kills it", async () => {
  const machine = await newMachine();
  const editor = await machine.connect();
  const [{ id, pid }] = await machine.hosts();
  kill(pid, "SIGSTOP");
  expect(await machine.hosts()).toMatchObject([{ id, responding: false }]);
  expect((await machine.run(["stop", id])).stdout).toContain(`Killed host ${id}`);
  await onlyLauncherLeft(machine, editor);
});

test("logs are private, bounded and hold no secrets, whoever prints them", async () => {
  const machine = await newMachine({
    SOME_TOKEN: "correct-horse-battery",
    DSH_BRIDGE_HOST_VARIABLES: "SOME_TOKEN",
  });
  for (let i = 0; i < 30; i++) machine.write(`dsh/bridge/logs/old-${i}.log`, "");
  machine.addPlugin(`const leak = () => console.error(process.env.SOME_TOKEN, "sk-0123456789abcdef");
    export function apply() {
      leak();
      process.on("SIGUSR2", () => { for (let i = 0; i < 3000; i++) console.log("x ".repeat(500)); leak(); });
    }`);
  await machine.connect();
  const [{ pid, log }] = await machine.hosts();
  expect(machine.read(log)).toContain("[hidden] [hidden]\n");
  kill(pid, "SIGUSR2");
  await eventually(() => expect(machine.read(log).slice(-21)).toBe("x \n[hidden] [hidden]\n"));
  expect(statSync(log).size).toBeLessThanOrEqual(MAX_LOG_BYTES);
  expect(statSync(log).mode & 0o777).toBe(0o600);
  expect(readdirSync(machine.path("dsh/bridge/logs"))).toHaveLength(21);
});

test("what a host's child writes to the log is bounded and hidden too", async () => {
  const machine = await newMachine({
    SOME_TOKEN: "correct-horse-battery",
    DSH_BRIDGE_HOST_VARIABLES: "SOME_TOKEN",
  });
  machine.addPlugin(`import { spawn } from "node:child_process";
    const noise = "yes noise | head -c 3000000; echo $SOME_TOKEN";
    export const apply = () => void process.on("SIGUSR2", () => spawn("sh", ["-c", noise], { stdio: "inherit" }));`);
  await machine.connect();
  const [{ pid, log }] = await machine.hosts();
  kill(pid, "SIGUSR2");
  await eventually(() => expect(machine.read(log).slice(-15)).toBe("noise\n[hidden]\n"));
  expect(statSync(log).size).toBeLessThanOrEqual(MAX_LOG_BYTES);
});

test("a session keeps its mode if its host dies during the first request", async () => {
  const machine = await newMachine();
  const editor = await machine.connect();
  const [{ pid }] = await machine.hosts();
  const { sessionId } = await editor.newSession();
  await editor.request("session/set_mode", { sessionId, modeId: "ask" });
  const { cue } = machine.model.script([{ text: "Hi.", onDelta: () => kill(pid) }]);
  await expect(editor.prompt(sessionId, cue)).rejects.toMatchObject({
    data: { code: "host_lost" },
  });

  const params = { sessionId, cwd: machine.project, mcpServers: [] };
  const { modes } = await (await machine.connect()).request("session/load", params);
  expect(modes.currentModeId).toBe("ask");
});
