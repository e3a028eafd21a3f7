import { existsSync, globSync, readdirSync, statSync, utimesSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { handshakeChallengeFormat } from "../../src/generated/stored/handshake-challenge.gen.ts";
import { HostFolder } from "../../src/host/folder.ts";
import { receive, receiveResult, send } from "../../src/host/handshake.ts";
import { dial } from "../../src/launcher/hosts/dial.ts";
import { CLI_FILE, VERSION } from "../../src/package.ts";
import { bash, eventually, kill, newMachine } from "./machine.ts";

test("twenty launchers started at once on a new home end up on one host", async () => {
  const machine = await newMachine();
  await Promise.all(
    Array.from({ length: 20 }, (_, i) => machine.connect({ env: { SHLVL: `${i}` } })),
  );
  const hosts = await machine.hosts();
  expect(hosts.map(({ clients }) => clients.length)).toEqual([20]);
  expect(readdirSync(machine.path("dsh/bridge/logs"))).toHaveLength(1);
});

test("a launcher that joins neither runs dsh nor loads what only a start needs", async () => {
  const machine = await newMachine();
  machine.env.DSH_BRIDGE_DSH = machine.script(
    "dsh-shim",
    `echo "$1" >> "$HOME/calls"; exec "${process.env.DSH_BRIDGE_DSH}" "$@"`,
  );
  await machine.connect();
  const report = machine.write(
    "report.cjs",
    'process.on("exit", () => console.error(JSON.stringify([process.moduleLoadList, Object.keys(require.cache)])));',
  );
  const joiner = await machine.connect({
    command: [process.execPath, "--require", report, CLI_FILE],
  });
  await joiner.leave();
  const [builtIn, files] = JSON.parse(joiner.stderr);
  expect(builtIn).toContain("NativeModule net");
  expect(
    builtIn.filter((name) => /^NativeModule (crypto|child_process|fs\/promises|http)$/.test(name)),
  ).toEqual([]);
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(300_000);
  expect(machine.read("calls")).toBe("--version\n--profile\n");
});

test("launchers on one host keep their own variables and settings", async () => {
  const machine = await newMachine();
  const first = await machine.connect({
    args: ["--model", "deepseek-v4-pro"],
    env: { PASEO_AGENT_ID: "one", DSH_PERMISSION_MODE: "danger-full-access" },
  });
  const second = await machine.connect({ cwd: machine.root, env: { PASEO_AGENT_ID: "two" } });
  const third = await machine.connect();
  expect(await machine.hosts()).toHaveLength(1);

  const seen = [];
  for (const editor of [first, second, third]) {
    const script = machine.model.script([bash('printf "${PASEO_AGENT_ID-unset}" > id')]);
    const { sessionId, modes } = await editor.newSession();
    await editor.prompt(sessionId, script.cue);
    seen.push([machine.read("project/id"), script.requests[0].model, modes.currentModeId]);
  }
  expect(seen).toEqual([
    ["one", "deepseek-v4-pro", "danger-full-access"],
    ["two", "deepseek-flash", "workspace-write"],
    ["unset", "deepseek-flash", "workspace-write"],
  ]);
});

test("another key, host setting, profile or dsh gets another host", async () => {
  const machine = await newMachine();
  const writeShim = (note) =>
    machine.script("dsh-shim", `exec "${process.env.DSH_BRIDGE_DSH}" "$@" # ${note}`);
  machine.env.DSH_BRIDGE_DSH = writeShim("installed");
  await machine.connect();
  const changes = [
    () => (machine.env.DEEPSEEK_API_KEY = "sk-another-key"),
    () => (machine.env.DSH_BRIDGE_RELEASE_SECONDS = "1"),
    () => machine.addPlugin("export function apply() {}"),
    () => writeShim("upgraded since"),
  ];
  for (const [index, change] of changes.entries()) {
    change();
    await machine.connect();
    expect(await machine.hosts()).toHaveLength(index + 2);
  }
  const { stdout } = await machine.run(["status"]);
  const reasons = [
    "the variable DEEPSEEK_API_KEY",
    "the setting release_seconds",
    `the file ${machine.path("dsh/profiles/dsh-bridge/cordis.patch.yml")}`,
    "the dsh program",
  ];
  for (const reason of reasons) expect(stdout).toContain(` in: ${reason}\n`);
  expect(stdout).not.toContain("sk-another-key");
});

test("two releases started side by side each load their own code", async () => {
  const machine = await newMachine();
  const command = [process.execPath, machine.installCopy("other")];
  for (const name of readdirSync(machine.path("other/dist"))) {
    const file = `other/dist/${name}`;
    if (name.endsWith("js")) {
      machine.write(
        file,
        machine
          .read(file)
          .replace(
            `version: "${VERSION}",\n  description: "DeepSeek`,
            'version: "99.0.0",\n  description: "DeepSeek',
          ),
      );
    }
  }
  const editors = await Promise.all(
    [{}, { command }, {}, { command }].map((options) => machine.connect(options)),
  );
  for (const editor of editors) {
    expect(await editor.turn("Hello")).toMatchObject({ stopReason: "end_turn" });
  }
  const hosts = (await machine.hosts()).map(({ version, clients }) => [version, clients.length]);
  expect(hosts.sort()).toEqual([
    [VERSION, 2],
    ["99.0.0", 2],
  ]);
});

test("a killed host's socket is cleared away by the next launcher", async () => {
  const machine = await newMachine();
  await machine.connect();
  const [dead] = await machine.hosts();
  kill(dead.pid);
  await eventually(async () => expect(await machine.hosts()).toEqual([]));
  await machine.connect();
  expect(readdirSync(machine.path("dsh/bridge/hosts"))).toEqual([(await machine.hosts())[0].id]);
});

test("a silent host is passed over, serves again if it wakes, and is killed if it stays silent", async () => {
  const machine = await newMachine();
  const stranded = await machine.connect();
  const [{ id, pid }] = await machine.hosts();
  const folder = new HostFolder(machine.home, id);

  kill(pid, "SIGSTOP");
  await machine.connect();
  kill(pid, "SIGCONT");
  expect(await stranded.turn("Hello")).toMatchObject({ stopReason: "end_turn" });
  expect(folder.silentSince()).toBeUndefined();

  kill(pid, "SIGSTOP");
  folder.markSilent();
  utimesSync(`${folder.path}/silent`, 0, 0);
  await machine.connect({ args: ["--no-share"] });
  await eventually(() => expect(machine.processes().map((each) => each.pid)).not.toContain(pid));
  expect(existsSync(folder.path)).toBe(false);
});

test("a host is its owner's alone, and joining takes write access to its folder", async () => {
  const machine = await newMachine();
  const editor = await machine.connect();
  const [{ id }] = await machine.hosts();
  const folder = new HostFolder(machine.home, id);
  expect(statSync(folder.path).mode & 0o777).toBe(0o700);

  const socket = folder.withAddress(connect);
  await receive(socket, handshakeChallengeFormat);
  send(socket, { service: "stop", params: {} });
  await expect(receiveResult(socket)).rejects.toMatchObject({ code: "join_refused" });
  socket.destroy();
  await expect(
    dial(folder, { service: "acp", params: {}, launch: { settings: {} } }),
  ).rejects.toThrow("launch.env is required");

  await editor.turn(
    machine.model.script([
      bash(`DSH_HOME="${machine.home}" "${process.execPath}" "${CLI_FILE}" stop 2> refusal`),
    ]).cue,
  );
  expect(machine.read("project/refusal")).toContain("takes write access");
  expect(await machine.hosts()).toMatchObject([{ id }]);
});

test("a launcher killed while dsh boots holds nobody up, and its host is the one that serves", async () => {
  const machine = await newMachine();
  const doomed = machine.spawn(["acp"]);
  await eventually(() =>
    expect(globSync("dsh/bridge/hosts/*/boot.json", { cwd: machine.root })).toHaveLength(1),
  );
  doomed.child.kill("SIGTERM");
  expect(await (await machine.connect()).turn("Hello")).toMatchObject({ stopReason: "end_turn" });
  expect(readdirSync(machine.path("dsh/bridge/logs"))).toHaveLength(1);
});
