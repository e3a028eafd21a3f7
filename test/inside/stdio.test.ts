import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SETTINGS } from "../../src/generated/settings.gen.ts";
import { AcpClient } from "../support/acp-client.ts";
import { bash, call, write } from "../support/calls.ts";
import { scratchFolder } from "../support/rig.ts";
import { rigWithPlugin } from "./profiles.ts";

let rig;
beforeAll(async () => void (rig = await rigWithPlugin("mine")));
afterAll(() => rig.stop());

const patch = (rows) =>
  writeFileSync(join(rig.dshHome, "profiles/mine/cordis.patch.yml"), JSON.stringify(rows));

async function start({ rows = [], env = {}, capabilities = [] } = {}) {
  patch(rows);
  const client = new AcpClient([rig.env.DSH_BRIDGE_DSH, "--profile", "mine"], {
    env: { ...rig.env, ...env },
    cwd: rig.home,
  });
  await client.initialize(capabilities);
  return client;
}

async function startHangingTurn(client) {
  const session = await client.newSession({ cwd: scratchFolder() });
  const answer = session.prompt(rig.cue({ text: "So far", ending: "hang" }));
  await expect.poll(() => session.text).toBe("So far");
  return { session, answer };
}

test("a profile with no other app serves ACP, and only frames reach stdout", async () => {
  const noisy = scratchFolder({
    "noisy.mjs": `export const apply = (ctx) => void ctx.on("agent/created", () => console.log("noise"));`,
  });
  const client = await start({
    rows: [{ insert: [{ name: join(noisy, "noisy.mjs") }] }],
    env: { DSH_ACP_MODEL: "deepseek-v4-pro" },
    capabilities: ["forms"],
  });
  const session = await client.newSession({ cwd: scratchFolder() });
  const questions = [{ id: "name", question: "Which name?" }];
  client.handlers["elicitation/create"] = () => ({
    action: "accept",
    content: { answer_1: "Ada" },
  });
  const script = rig.model.script([
    bash("echo hi > made.txt"),
    call("ask_user_question", { questions }),
    { text: "Made it." },
  ]);
  expect(await session.prompt(script.cue)).toMatchObject({ stopReason: "end_turn" });
  expect(session.read("made.txt")).toBe("hi\n");
  expect(session.cards.map(({ status }) => status)).toEqual(["completed", "completed"]);
  expect(script.requests[0].model).toBe("deepseek-v4-pro");
  expect(JSON.stringify(script.requests.at(-1).messages)).toContain("Ada");
  expect(client.stderr).toContain("noise");

  await session.set("mode", "plan");
  await session.prompt(rig.cue(write("planned.txt", "x")));
  expect(session.cards.at(-1).status).toBe("failed");
  expect(await client.close()).toBe(0);

  const reopened = await (await rig.connect()).open(session);
  expect(reopened.text).toContain("Made it.");
  expect(await reopened.prompt("More.")).toMatchObject({ stopReason: "end_turn" });
});

test.each([
  ["its input ends", (client) => client.close()],
  ["it is signalled", (client) => client.process.kill()],
  ["the plugin is reloaded", () => patch([{ id: "dsh-bridge", config: { currency: "EUR" } }])],
])("the turn is answered and saved, and dsh exits, when %s", async (_, end) => {
  const client = await start();
  const { session, answer } = await startHangingTurn(client);
  void end(client);
  expect(await answer).toMatchObject({ stopReason: "cancelled" });
  expect(await client.exited).toBe(0);
  const { text } = await (await rig.connect()).open(session);
  expect(text.split("\n\n").sort()).toEqual([
    "> The session was closed. That stopped the turn.",
    "So far",
  ]);
});

test("a preset that the profile lacks is refused by name", async () => {
  const client = await start({ env: { DSH_ACP_PRESET: "minimal" } });
  await expect(client.newSession({ cwd: scratchFolder() })).rejects.toThrow(
    /no preset "minimal".*standard/,
  );
});

test("the bridge's own profile has the presets, and serves stdio too", async () => {
  await (await rig.connect()).close();
  const client = new AcpClient([rig.env.DSH_BRIDGE_DSH, "--profile", "dsh-bridge"], {
    env: { ...rig.env, DSH_ACP_PRESET: "ptc" },
    cwd: rig.home,
  });
  await client.initialize();
  const script = rig.model.script([{ text: "Ready." }]);
  await (await client.newSession({ cwd: scratchFolder() })).prompt(script.cue);
  expect(script.requests[0].tools.map(({ name }) => name)).toEqual(["run_code"]);
});

test("`login` stores a key, as an editor's sign-in runs it, and other arguments are refused", async () => {
  patch([]);
  const run = (argument, input) =>
    spawnSync(rig.env.DSH_BRIDGE_DSH, ["--profile", "mine", argument], {
      env: rig.env,
      cwd: rig.home,
      input,
      encoding: "utf8",
    });
  expect(run("login", "sk-typed-in\n").status).toBe(0);
  expect(readFileSync(join(rig.dshHome, ".credentials.yaml"), "utf8")).toContain("sk-typed-in");
  expect(run("chat", "")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no argument but"),
  });
});

test("dsh describes every setting that a profile can hold", async () => {
  patch([]);
  const { stdout } = await rig
    .runDsh(["--profile", "mine", "--dump-config-schema"])
    .catch((e) => e);
  const ours = Object.values(JSON.parse(stdout).$defs)
    .flatMap((schema) => schema.anyOf ?? schema)
    .find(({ properties }) => properties?.release_seconds);
  const keys = Object.keys(SETTINGS).filter((key) => SETTINGS[key].scope !== "launcher");
  expect(Object.keys(ours.properties)).toEqual(keys);
});

test("another app's profile is left to that app", async () => {
  await rig.runDsh(["plugin", "--profile", "headless", "add", join(import.meta.dirname, "../..")]);
  const { stdout } = await rig.runDsh(["--profile", "headless", rig.cue({ text: "Headless." })]);
  expect(stdout.trim()).toBe("Headless.");
});
