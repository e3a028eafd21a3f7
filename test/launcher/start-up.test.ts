import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import { ClientSideConnection, ndJsonStream } from "acp-sdk-0.17";
import { describe, expect, onTestFinished, test } from "vitest";
import { findDsh } from "../../src/launcher/dsh/find.ts";
import { commandForInstaller } from "../../src/launcher/dsh/installers.ts";
import { tryLock } from "../../src/support/lock.ts";
import { CLI_FILE, SUPPORTED_DSH } from "../../src/package.ts";
import { bash, newMachine } from "./machine.ts";

const REAL_DSH = process.env.DSH_BRIDGE_DSH;
const NODE_20 = process.env.DSH_BRIDGE_TEST_NODE20;

test("what a plugin prints goes to the log, never to the client", async () => {
  const machine = await newMachine();
  machine.addPlugin(`import { writeSync } from "node:fs";
    export function apply() { console.log("chatter"); writeSync(1, "raw chatter\\n"); }`);
  const editor = await machine.connect();
  await editor.turn("Hello");
  for (const line of editor.stdout.trimEnd().split("\n")) {
    expect(JSON.parse(line).jsonrpc).toBe("2.0");
  }
  const [{ log }] = await machine.hosts();
  expect(machine.read(log)).toContain("chatter\nraw chatter\n");
});

test("Paseo's probe, from the home folder with its own SDK, is answered", async () => {
  const machine = await newMachine();
  const { child } = machine.spawn(["acp"], { cwd: machine.root, env: { PASEO_AGENT_ID: "probe" } });
  const stream = ndJsonStream(
    Writable.toWeb(child.stdin),
    Readable.toWeb(child.stdout).pipeThrough(new TextEncoderStream()),
  );
  const paseo = new ClientSideConnection(() => ({ sessionUpdate() {} }), stream);
  const clientCapabilities = { fs: { readTextFile: true, writeTextFile: true }, terminal: true };
  expect(await paseo.initialize({ protocolVersion: 1, clientCapabilities })).toMatchObject({
    protocolVersion: 1,
  });
  const { models } = await paseo.newSession({ cwd: machine.root, mcpServers: [] });
  expect(models.availableModels).not.toEqual([]);
});

test("on Node 20 with no node on PATH, a dsh that needs node still runs a turn", async () => {
  const machine = await newMachine();
  const shim = `#!/usr/bin/env node
    const { status } = require("child_process").spawnSync(${JSON.stringify(REAL_DSH)}, process.argv.slice(2), { stdio: "inherit" });
    process.exit(status);`;
  machine.write("bin/package.json", "{}");
  machine.write("bin/dsh", shim, 0o755);
  const editor = await machine.connect({
    command: [NODE_20, CLI_FILE],
    env: { PATH: machine.path("bin"), DSH_BRIDGE_DSH: undefined },
  });
  await editor.turn(machine.model.script([{ text: "From a bare PATH." }]).cue);
  expect(editor.text).toBe("From a bare PATH.");
});

test("a request followed at once by the end of input is still answered", async () => {
  const machine = await newMachine();
  const editor = machine.spawn(["acp"]);
  const answers = Promise.all([editor.initialize(), editor.newSession()]);
  expect(await editor.leave()).toBe(0);
  expect(await answers).toMatchObject([{ protocolVersion: 1 }, { sessionId: expect.any(String) }]);
});

test("dsh is looked for in the setting, on PATH, then in the home", async () => {
  const machine = await newMachine({ DSH_BRIDGE_DSH: undefined });
  const [named, onPath, inHome] = ["named/dsh", "bin/dsh", "dsh/source/current/bin/dsh"].map(
    (name) => machine.script(name, "echo 0.1.5"),
  );
  const chosen = (configured, PATH) =>
    findDsh(configured, machine.home, machine.path("cache"), { PATH }).path;
  expect(chosen(named, machine.path("bin"))).toBe(named);
  expect(chosen(undefined, machine.path("bin"))).toBe(onPath);
  expect(chosen(undefined, "")).toBe(inHome);
  expect(chosen("pinned", machine.path("bin"))).toContain(machine.path("cache"));
});

test("from a project's .env only keys are taken, and names that dsh reserves do no harm", async () => {
  const machine = await newMachine({ DEEPSEEK_API_KEY: undefined });
  machine.write(
    "project/.env",
    "\uFEFFDEEPSEEK_API_KEY='sk-from-project'\r\nEDITOR=vim\r\n# note\r\nOTHER=1\r\n",
  );
  const script = machine.model.script([bash('echo "[$OTHER$EDITOR$NODE_COMPILE_CACHE]" > seen')]);
  await (await machine.connect()).turn(script.cue);
  expect(script.requests[0].apiKey).toBe("sk-from-project");
  expect(machine.read("project/seen")).toBe("[]\n");
});

test("a home too deep for a socket's path works, and so do a folder named .env and a patch of only comments", async () => {
  const machine = await newMachine();
  machine.env.DSH_HOME = machine.path("深い home ".repeat(12).trim());
  mkdirSync(machine.path("project/.env"));
  machine.write(
    `${machine.env.DSH_HOME}/profiles/dsh-bridge/cordis.patch.yml`,
    "# - id: dsh-bridge",
  );
  await machine.connect();
  await machine.connect();
  expect(await machine.hosts()).toMatchObject([{ clients: [{}, {}] }]);
});

describe("initialize gets the cause and the remedy when", () => {
  async function expectRefusal(machine, parts, env = {}) {
    const failure = await machine.failToConnect({ env });
    expect(failure).toMatchObject({ code: -32603, data: { code: "dsh_unavailable" }, exitCode: 1 });
    for (const part of parts) expect(failure.message).toContain(part);
    expect(failure.stderr).toContain(failure.message);
    expect(machine.processes()).toEqual([]);
    return failure;
  }

  test("the named dsh does not exist", async () => {
    await expectRefusal(await newMachine({ DSH_BRIDGE_DSH: "/nowhere/dsh" }), [
      "/nowhere/dsh",
      "DSH_BRIDGE_DSH",
    ]);
  });

  test("there is no dsh, and nothing to install it with", async () => {
    const machine = await newMachine({ DSH_BRIDGE_DSH: undefined, PATH: "" });
    await expectRefusal(machine, ["uv or pip", commandForInstaller()], {
      DSH_BRIDGE_CACHE_DIR: machine.path("cache"),
    });
  });

  test.for(["0.1.5-rc.1", "0.2.1-rc.1"])(
    "dsh is %s, and nothing can install another",
    async (version) => {
      const machine = await newMachine({ PATH: "" });
      await expectRefusal(machine, [version, SUPPORTED_DSH, "uv or pip"], {
        DSH_BRIDGE_DSH: machine.script("old-dsh", `echo ${version}`),
        DSH_BRIDGE_CACHE_DIR: machine.path("cache"),
      });
      expect(existsSync(machine.home)).toBe(false);
    },
  );

  test("dsh fails to boot", async () => {
    const machine = await newMachine();
    machine.write("dsh/.env", "EDITOR=vim\n");
    await expectRefusal(machine, ['sets "EDITOR"', machine.path("dsh/bridge/logs")]);
  });

  test("dsh hangs while it boots", async () => {
    const machine = await newMachine({ DSH_BRIDGE_START_SECONDS: "4" });
    machine.addPlugin("export const apply = () => new Promise(() => setInterval(() => {}, 1000));");
    await expectRefusal(machine, ["not ready within 4 s"]);
  });

  test("another launcher never finishes starting", async () => {
    const machine = await newMachine({ DSH_BRIDGE_START_SECONDS: "3" });
    mkdirSync(machine.path("dsh/bridge"), { recursive: true });
    onTestFinished(await tryLock(machine.path("dsh/bridge/start")));
    await expectRefusal(machine, ["Other launchers", "logs"]);
  });

  test("the plugin does not load", async () => {
    const machine = await newMachine();
    const patch = machine.patchProfile([{ id: "dsh-bridge", disabled: true }]);
    await expectRefusal(machine, ["did not activate", patch]);
  });

  test("dsh lacks a service", async () => {
    const machine = await newMachine();
    machine.patchProfile([{ id: "agent-preset-registry", disabled: true }]);
    await expectRefusal(machine, ["agentPresets", "cordis.patch.yml"]);
  });

  test("the profile gives a setting a bad value", async () => {
    const machine = await newMachine();
    machine.patchProfile([{ id: "dsh-bridge", config: { permission_mode: "yolo" } }]);
    await expectRefusal(machine, ["permission_mode must be one of"]);
  });

  const ASK = "- id: dsh-bridge\n  config:\n    permission_mode: ask\n";
  test.for([
    [
      "a second entry would replace a setting",
      `${ASK}- id: dsh-bridge\n  config: { model: x }\n`,
      "permission_mode would be lost",
    ],
    [
      "a setting is indented too little",
      ASK.replace("    perm", "  perm"),
      "permission_mode where it has no effect",
    ],
    [
      "a setting is an entry of its own",
      "- permission_mode: ask\n",
      "permission_mode where it has no effect",
    ],
    ["an entry is pasted under the empty list", `[]\n${ASK}`, "`[]` has to go"],
  ])("%s", async ([, text, cause]) => {
    const machine = await newMachine();
    await expectRefusal(machine, [
      machine.write("dsh/profiles/dsh-bridge/cordis.patch.yml", text),
      cause,
    ]);
  });

  test("the web profile's patch is not YAML", async () => {
    const machine = await newMachine();
    const patch = machine.write(
      "dsh/profiles/web/cordis.patch.yml",
      "- id: x\n  key: hunter2: [\n",
    );
    const { message } = await expectRefusal(machine, [patch, "line 2"]);
    expect(message).not.toContain("hunter2");
  });

  test("the home cannot be created", async () => {
    const machine = await newMachine();
    symlinkSync(machine.write("a-file", ""), machine.home);
    await expectRefusal(machine, [machine.home, "DSH_HOME"]);
  });

  test("a variable has a bad value", async () => {
    const failure = await (await newMachine({ DSH_PERMISSION_MODE: "yolo" })).failToConnect();
    expect(failure).toMatchObject({
      code: -32602,
      exitCode: 2,
      message: expect.stringContaining("DSH_PERMISSION_MODE"),
    });
  });
});
