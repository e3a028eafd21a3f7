import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  rmSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  mkdirSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { playChatCompletion } from "../../../bench/harness/chat-completions.ts";
import { TESTED_DSH } from "../../../src/dsh/api/version.ts";
import { ScriptedModel } from "../../../src/support/scripted-model/server.ts";
import { newMachine } from "../../launcher/machine.ts";
import { bash, call, PNG } from "../../support/calls.ts";
import { DshCopy, makeLater, putOnPath } from "../../versions/copies.ts";

const OLD_DSH = process.env.DSH_BRIDGE_TEST_OLD_DSH;
const PATIENT = { DSH_BRIDGE_START_SECONDS: "600" };

/** Every name in the home with its mode and content, but for the bridge's own folder. */
function contentsOf(home) {
  const everything = execFileSync("find", [".", "-path", "./bridge", "-prune", "-o", "-print"], {
    cwd: home,
    encoding: "utf8",
  });
  return everything
    .trim()
    .split("\n")
    .sort()
    .map((name) => {
      const [path, stats] = [join(home, name), lstatSync(join(home, name))];
      const content = stats.isFile()
        ? createHash("sha256").update(readFileSync(path)).digest("hex")
        : "";
      return `${name} ${stats.mode} ${stats.isSymbolicLink() ? readlinkSync(path) : content}`;
    });
}

const listed = async (editor) =>
  (await editor.request("session/list", {})).sessions.map(({ sessionId }) => sessionId);

test("beside the real dsh 0.1.5, the pinned one works with the user's things and changes none of them", async () => {
  const machine = await newMachine({ ...PATIENT, DEEPSEEK_API_KEY: undefined });
  mkdirSync(machine.path("bin"));
  symlinkSync(OLD_DSH, machine.path("bin/dsh"));
  putOnPath(machine);
  machine.write(
    "dsh/.credentials.yaml",
    "version: 1\nrefs:\n  DEEPSEEK_API_KEY: sk-of-the-old-dsh\n",
  );
  machine.write(
    "dsh/settings.yaml",
    "agent-default-model:\n  provider: deepseek-official\n  model: deepseek-v4-pro\n",
  );
  machine.write("dsh/AGENTS.md", "Always answer in limericks.\n");
  machine.write(
    "dsh/skills/release/SKILL.md",
    "---\nname: release\ndescription: Cut a lunar release.\n---\nSteps.\n",
  );
  const oldApi = await ScriptedModel.start({ completions: playChatCompletion });
  onTestFinished(() => oldApi.close());
  const useOldDsh = async () => {
    const old = await machine.connect({
      env: { DEEPSEEK_BASE_URL: oldApi.env.DEEPSEEK_BASE_URL },
      command: ["sh", "-c", 'exec "$0" --profile acp', OLD_DSH],
    });
    const { sessionId } = await old.turn("Hello");
    await old.leave();
    return sessionId;
  };
  const oldSession = await useOldDsh();
  const before = contentsOf(machine.home);

  const editor = await machine.connect();
  const script = machine.model.script([bash("touch made"), { text: "Made it." }]);
  const { sessionId } = await editor.newSession();
  const prompt = [{ type: "text", text: script.cue }];
  expect(await editor.request("session/prompt", { sessionId, prompt })).toMatchObject({
    stopReason: "end_turn",
  });
  expect(existsSync(machine.path("project/made"))).toBe(true);
  expect(script.requests[0]).toMatchObject({
    apiKey: "sk-of-the-old-dsh",
    model: "deepseek-v4-pro",
  });
  expect(JSON.stringify(script.requests[0])).toMatch(/(?=.*limericks).*lunar release/);
  await editor.request("session/set_config_option", {
    sessionId,
    configId: "model",
    value: "deepseek-flash",
  });
  await editor.request("session/prompt", {
    sessionId,
    prompt: [{ type: "image", mimeType: "image/png", data: PNG }],
  });
  await expect(editor.load(oldSession)).rejects.toMatchObject({
    message: expect.stringContaining("belongs to your own dsh"),
  });

  const notice = new RegExp(
    `Your dsh 0.1.5-rc.1 .* is too old.* The pinned dsh ${TESTED_DSH} runs in its place`,
  );
  expect((await machine.run(["status"])).stdout).toMatch(notice);
  const doctor = await machine.run(["doctor"]);
  expect(doctor.stdout).toMatch(notice);
  expect(doctor.code, doctor.stdout).toBe(0);
  await editor.leave();
  expect(contentsOf(machine.home)).toEqual(before);
  await useOldDsh();

  // The user upgrades, while the pinned dsh's host is still idle.
  rmSync(machine.path("bin/dsh"));
  makeLater(new DshCopy(machine));
  const upgraded = await machine.connect();
  expect(await machine.hosts()).toMatchObject([{ dsh: { version: "0.2.3" } }]);
  expect(await listed(upgraded)).toEqual(expect.arrayContaining([sessionId, oldSession]));
  expect(await upgraded.load(sessionId)).toContain("Made it.");
  expect(JSON.stringify(upgraded.updates)).toContain('"type":"image"');
  expect(await upgraded.prompt(sessionId, "Go on.")).toMatchObject({ stopReason: "end_turn" });
}, 240_000);

test("the flat key file of dsh 0.1.0 is read from a copy, and the user's own settings still apply", async () => {
  const machine = await newMachine({ DEEPSEEK_API_KEY: undefined, DSH_BRIDGE_DSH: "pinned" });
  machine.write("dsh/.credentials.yaml", "DEEPSEEK_API_KEY: sk-flat\n");
  machine.patchProfile([{ id: "dsh-bridge", config: { permission_mode: "read-only" } }]);
  const before = contentsOf(machine.home);
  const script = machine.model.script([bash("touch made")]);
  await (await machine.connect()).turn(script.cue);
  expect(script.requests[0].apiKey).toBe("sk-flat");
  expect(existsSync(machine.path("project/made"))).toBe(false);
  expect(contentsOf(machine.home)).toEqual(before);
});

test("a later dsh that fails its trial keeps its home, and takes the sessions back once it passes", async () => {
  const machine = await newMachine({ ...PATIENT, DSH_BRIDGE_SHARE: "false" });
  const copy = makeLater(new DshCopy(machine));
  // It logs an event that the pinned dsh does not know.
  copy.replace("*/lib/index.js", '"todo/write"', '"todo/replace"');
  const first = await machine.connect();
  const plain = await first.turn(machine.model.script([{ text: "From the later dsh." }]).cue);
  const todos = [{ content: "Plan", status: "pending" }];
  const novel = await first.turn(machine.model.script([call("todo_write", { todos })]).cue);
  await first.leave();

  // An upgrade behind the same shim, to a version that boots and cannot run a slash command.
  copy.replace("*/package.json", '"0.2.3"', '"0.2.4"');
  copy.replace(
    "dsh-commands/lib/index.js",
    /async execute\([^)]*\) \{/g,
    '$& throw new Error("Changed.");',
  );
  const isNovel = (line) => line.includes(novel.sessionId) || line.startsWith("./storages");
  const before = contentsOf(machine.home).filter(isNovel);
  const editor = await machine.connect();
  const meanwhile = await editor.turn(machine.model.script([{ text: "From the pinned dsh." }]).cue);
  expect(JSON.stringify(editor.updates)).toMatch(
    /Your dsh 0.2.4 .* failed its trial at a slash command/,
  );
  expect(await editor.load(plain.sessionId)).toContain("From the later dsh.");
  await expect(editor.load(novel.sessionId)).rejects.toMatchObject({
    message: expect.stringContaining("cannot read this session"),
  });
  await editor.leave();
  expect(contentsOf(machine.home).filter(isNovel)).toEqual(before);
  const judged = await machine.run(["doctor", "--dsh", copy.path]);
  expect(judged).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/✗ dsh .*failed its trial/),
  });

  copy.replace("*/package.json", '"0.2.4"', '"0.2.5"');
  copy.replace("dsh-commands/lib/index.js", 'throw new Error("Changed.");', "");
  const last = await machine.connect();
  expect(last.stderr).toContain("Trying dsh 0.2.5");
  expect((await listed(last)).sort()).toEqual(
    [plain, novel, meanwhile].map(({ sessionId }) => sessionId).sort(),
  );
  expect(await last.load(meanwhile.sessionId)).toContain("From the pinned dsh.");
}, 240_000);

test("a tested dsh that cannot boot gives way, and one that the user's plugin stops does not", async () => {
  const machine = await newMachine({ ...PATIENT, DSH_BRIDGE_SHARE: "false" });
  const copy = new DshCopy(machine);
  machine.addPlugin("process.exit(3);");
  const { message } = await machine.failToConnect();
  expect(message).toContain(`dsh (${copy.path}) exited while starting (code 3)`);
  expect(message).toContain("cordis.patch.yml");

  machine.patchProfile([]);
  copy.replace(
    "dsh-app-boot/lib/index.js",
    "async function boot(",
    'const boot = () => { throw new Error("Needs a later Node."); };\nasync function unused(',
  );
  const editor = await machine.connect();
  expect(await editor.turn("Hello")).toMatchObject({ stopReason: "end_turn" });
  expect(JSON.stringify(editor.updates)).toMatch(
    /does not start.*Needs a later Node.*runs in its place/,
  );
}, 240_000);

test("a dsh that hangs is given up on, and not tried again at the next start", async () => {
  const machine = await newMachine({ DSH_BRIDGE_SHARE: "false" });
  machine.script("bin/dsh", "case $1 in --version) echo 0.2.9;; *) exec sleep 600;; esac");
  putOnPath(machine);
  const editor = await machine.connect();
  expect(await editor.turn("Hello")).toMatchObject({ stopReason: "end_turn" });
  expect(JSON.stringify(editor.updates)).toMatch(/Your dsh 0.2.9 .* was not ready within 15 s/);
  expect(machine.processes().filter(({ command }) => command.startsWith("sleep"))).toEqual([]);
  expect((await machine.connect()).stderr).toBe("");
});

test("a machine with no sandbox does not cost a later dsh its trial", async () => {
  const machine = await newMachine(PATIENT);
  makeLater(new DshCopy(machine));
  machine.script("bin/bwrap", "exit 1");
  await Promise.all([machine.connect(), machine.connect()]);
  expect(await machine.hosts()).toMatchObject([{ dsh: { version: "0.2.3" }, clients: [{}, {}] }]);
}, 240_000);

test("the pinned dsh keeps out of the desktop app's caches and profile", async () => {
  const machine = await newMachine({ DSH_BRIDGE_DSH: "pinned", DSH_BRIDGE_SHARE: "false" });
  machine.write("dsh/profiles/desktop/cordis.patch.yml", "[]\n");
  machine.write("dsh/storages/workspace.json", '{ "version": 99 }');
  const isTheirs = (line) => /^.\/(storages|profiles\/desktop)/.test(line);
  const before = contentsOf(machine.home).filter(isTheirs);
  const editor = await machine.connect();
  const { sessionId } = await editor.turn("Hello");
  await editor.leave();
  expect(contentsOf(machine.home).filter(isTheirs)).toEqual(before);
  expect(contentsOf(machine.home).join()).toMatch(new RegExp(`\\./sessions/[^,]*${sessionId}`));
});
