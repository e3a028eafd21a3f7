// A launcher outlives its host, and a host outlives the client that started it.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { TOOL_LISTINGS } from "../../src/generated/mcp/listing.gen.ts";
import { pick } from "../support/acp-client.ts";
import { bash } from "../support/calls.ts";
import { McpClient, serveHttp } from "../support/mcp-client.ts";
import { privateRig } from "../support/rig.ts";
import { eventually, kill, newMachine } from "./machine.ts";

const hostsOf = async (rig) => JSON.parse((await rig.run(["status", "--json"])).stdout).hosts;

/** By parent id, as Paseo and opencode find what to kill. */
function treeOf(root, processes) {
  const parentOf = (pid) => Number(/^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`))[1]);
  const children = processes.filter(({ pid }) => parentOf(pid) === root);
  return [root, ...children.flatMap(({ pid }) => treeOf(pid, processes))];
}

test("killing the whole tree of the launcher that started the host ends no other client's turn", async () => {
  const machine = await newMachine();
  const starter = await machine.connect();
  const other = await machine.connect();
  const held = Promise.withResolvers();
  const turn = other.turn(machine.model.script([{ text: "Working", until: held.promise }]).cue);
  await eventually(() => expect(other.text).toBe("Working"));

  for (const pid of treeOf(starter.child.pid, machine.processes())) kill(pid);
  await starter.exited;
  held.resolve();
  expect(await turn).toMatchObject({ stopReason: "end_turn" });
});

test("after a kill and after `stop`, each client's next request works, with its picks and no replay", async () => {
  const rig = await privateRig();
  const used = await rig.session();
  const { client } = used;
  const unused = await client.newSession({
    cwd: used.cwd,
    configOptions: [{ configId: "mode", value: "danger-full-access" }],
  });
  await unused.request("session/set_mode", { modeId: "read-only" });
  await used.request("session/set_mode", { modeId: "ask" });
  const { options } = used.response.configOptions.find(({ id }) => id === "model");
  const pro = options
    .flatMap((one) => one.options ?? one)
    .find(({ value }) => value.includes("pro"));
  await used.set("model", pro.value);
  await used.prompt(rig.cue({ text: "One." }));
  const caller = await McpClient.connect(rig, { era: "legacy" });
  const server = await serveHttp(rig);

  // The person is being asked when the host dies, and allows it only when the next host asks too.
  const answers = [];
  client.handlers["session/request_permission"] = () =>
    new Promise((answer) => answers.push(answer));
  const interrupted = used.prompt(rig.cue(bash("touch first")));
  await expect.poll(() => answers).toHaveLength(1);
  kill((await hostsOf(rig))[0].pid);
  await expect(interrupted).rejects.toMatchObject({ data: { code: "host_lost" } });
  expect(client.requestsOf("$/cancel_request")).toHaveLength(1);

  const second = rig.model.script([bash("touch second"), { text: "Two." }]);
  const next = used.prompt(second.cue);
  await expect.poll(() => answers).toHaveLength(2);
  answers[0](pick("allow_once"));
  answers[1](pick("reject_once"));
  await next;
  expect(existsSync(used.path("second"))).toBe(false);
  expect(used.text).toBe("One.Two.");
  expect(second.requests[0].model).toBe("deepseek-v4-pro");

  await rig.run(["stop"]);
  await caller.sdk.ping();
  await caller.sdk.listTools();
  used.cancel();
  expect(await hostsOf(rig)).toEqual([]);

  const overHttp = await McpClient.connect(rig, { server });
  expect(await overHttp.call("get_session", { session_id: used.id })).toBeDefined();
  expect(await caller.call("get_session", { session_id: used.id })).toBeDefined();
  await unused.prompt(rig.cue(bash("touch third"), { text: "Three." }));
  expect(unused.text).toBe("Three.");
  expect(existsSync(unused.path("third"))).toBe(false);
  expect(await hostsOf(rig)).toHaveLength(1);
});

test.for(["legacy", "modern"])(
  "a %s MCP client gets its tools while dsh boots, and a failed boot is its first call's error",
  async (era) => {
    const machine = await newMachine();
    machine.addPlugin(`import { existsSync } from "node:fs";
      export async function apply() {
        while (!existsSync(${JSON.stringify(machine.path("fail"))})) await new Promise((r) => setTimeout(r, 20));
        console.error("The plugin has failed.");
        process.exit(3);
      }`);
    const rig = { env: machine.env, home: machine.project, checkEvents() {} };
    const caller = await McpClient.connect(rig, { era, args: ["--tools", "essential"] });
    expect((await caller.sdk.listTools()).tools).toEqual(TOOL_LISTINGS.essential);

    machine.write("fail", "");
    await expect(caller.call("run", { message: "Hello" })).rejects.toThrow(
      "The plugin has failed.",
    );
    machine.patchProfile([]);
    const input = { message: "Hello", workspace: machine.project };
    const { structuredContent } = await caller.sdk.callTool({ name: "dsh_run", arguments: input });
    expect(structuredContent).toMatchObject({ reply: "Done." });
  },
);

test("a call that waits for the trial of a dsh is told so", async () => {
  const machine = await newMachine();
  const untested = `until [ -e "${machine.path("called")}" ]; do sleep 0.05; done; [ "$1" = --version ] && echo 9.9.9 || sleep 600`;
  const env = {
    DSH_BRIDGE_DSH: machine.script("untested-dsh", untested),
    DSH_BRIDGE_CACHE_DIR: machine.path("cache"),
  };
  const launcher = machine.spawn(["mcp"], { env });
  const params = {
    name: "dsh_run",
    arguments: { message: "Hello" },
    _meta: { progressToken: "mine" },
  };
  const frames = [
    { id: 1, method: "tools/call", params },
    { id: 2, method: "ping" },
  ];
  for (const frame of frames) {
    launcher.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`);
  }
  await eventually(() => expect(launcher.stdout).toContain('"id":2'));
  machine.write("called", "");
  await eventually(() => expect(launcher.stdout).toMatch(/"progressToken":"mine".*dsh 9\.9\.9/));
});

test("a plugin's rejected promise ends nothing, and its exception is given as the cause", async () => {
  const machine = await newMachine();
  machine.addPlugin(`export function apply() {
    process.on("SIGUSR2", () => void Promise.reject(new Error("Nobody awaits this")));
    process.on("SIGWINCH", () => { throw new Error("A plugin's own fault"); });
  }`);
  const editor = await machine.connect();
  const [{ pid, log }] = await machine.hosts();
  kill(pid, "SIGUSR2");
  await eventually(() => expect(machine.read(log)).toContain("Nobody awaits this"));
  const { sessionId } = await editor.turn("Hello");
  expect(await machine.hosts()).toMatchObject([{ pid }]);

  kill(pid, "SIGWINCH");
  await eventually(async () => expect(await machine.hosts()).toEqual([]));
  expect(machine.read(log)).toMatch(/Stopping, because .* threw Error: A plugin's own fault/);
  expect(await editor.prompt(sessionId, "Hello")).toMatchObject({ stopReason: "end_turn" });
});

test.for(["is killed", "has its home deleted"])("a host that %s leaves no process", async (how) => {
  const machine = await newMachine({ DSH_PERMISSION_MODE: "danger-full-access" });
  const editor = await machine.connect();
  const { cue } = machine.model.script([bash("sleep 600 & touch started; sleep 600")]);
  editor.turn(cue).catch(() => {});
  await eventually(() => expect(existsSync(machine.path("project/started"))).toBe(true));
  if (how === "is killed") kill((await machine.hosts())[0].pid);
  else rmSync(machine.home, { recursive: true });
  await eventually(() => expect(machine.processes()).toMatchObject([{ pid: editor.child.pid }]));
});
