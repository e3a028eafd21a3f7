import { existsSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { pinnedDsh } from "../../src/launcher/dsh/find.ts";
import { unpackedEntry } from "../../src/launcher/dsh/unpacked.ts";
import { CLI_FILE } from "../../src/package.ts";
import { edit, read } from "../support/calls.ts";
import { bash, newMachine } from "./machine.ts";

const EXECUTABLE = process.env.DSH_BRIDGE_DSH;

async function hostCommand(machine) {
  const [host] = await machine.hosts();
  return machine.processes().find(({ pid }) => pid === host.pid).command;
}

/** What the model is told after `reply`'s call, in a new session on `preset`. */
async function resultOf(machine, reply, { preset = "standard", command } = {}) {
  const script = machine.model.script([reply]);
  await (await machine.connect({ command, env: { DSH_ACP_PRESET: preset } })).turn(script.cue);
  const blocks = script.requests.at(-1).messages.flatMap(({ content }) => content);
  return JSON.stringify(blocks.filter(({ type }) => type === "tool_result"));
}

test.for([
  ["unpacked, on this Node", process.execPath, `${process.execPath} `],
  ["as the executable, for Node 20", process.env.DSH_BRIDGE_TEST_NODE20, `${EXECUTABLE} `],
])("the pinned dsh runs %s, with search, run_code, a terminal and the sandbox", async (row) => {
  const [, node, program] = row;
  const machine = await newMachine();
  const run = (preset, name, input) =>
    resultOf(machine, { calls: [{ name, input }] }, { preset, command: [node, CLI_FILE] });
  machine.write("project/notes.txt", "a needle here\n");

  expect(await run("standard", "grep", { pattern: "needle" })).toContain("a needle here");
  expect((await hostCommand(machine)).slice(0, program.length)).toBe(program);
  expect(await run("ptc", "run_code", { description: "Add", code: "return 1200 + 34" })).toContain(
    "1234",
  );
  expect(await run("minimal", "bash", { command: "echo $((1200 + 34))" })).toContain("1234");
  await run("standard", "bash", bash("touch inside ../outside").calls[0].input);
  expect(["project/inside", "outside"].map((name) => existsSync(machine.path(name)))).toEqual([
    true,
    false,
  ]);
});

test("the libraries that the unpacked dsh loads late work when they are needed", async () => {
  const machine = await newMachine({ DSH_BRIDGE_DSH: "pinned", DEEPSEEK_API_KEY: undefined });
  machine.write("dsh/.credentials.yaml", "version: 1\nrefs:\n  DEEPSEEK_API_KEY: sk-from-yaml\n");
  machine.write(
    "dsh/skills/moon/SKILL.md",
    "---\nname: moon\ndescription: Name the phase.\n---\nLook up.\n",
  );
  machine.write("project/a.txt", "one\n");
  const script = machine.model.script([read("a.txt"), edit("a.txt", "one", "two")]);
  const editor = await machine.connect();
  await editor.turn(script.cue);
  expect(await hostCommand(machine)).toContain("--snapshot-blob");
  expect(script.requests[0].apiKey).toBe("sk-from-yaml");
  expect(JSON.stringify(script.requests[0])).toContain("Name the phase.");
  expect(editor.updates.findLast(({ toolCallId }) => toolCallId).status).toBe("completed");

  // No turn can fetch a page from loopback, so the converter is called directly.
  const require = createRequire(unpackedEntry(pinnedDsh(machine.env.DSH_BRIDGE_CACHE_DIR).path));
  expect(new (require("turndown"))().turndown("<b>bold</b>")).toBe("**bold**");
  expect(Object.keys(require("./node_modules/zod/v4/index.js").locales.fr())).toEqual([
    "localeError",
  ]);
});

test("if the unpacked dsh cannot start on this Node, the executable takes over", async () => {
  const machine = await newMachine();
  machine.write(
    "runtime/node/runtime-bootstrap.mjs",
    `(await import("node:fs")).writeFileSync(process.env.HOME + "/tried", ""); throw new Error("unsupported");`,
  );
  symlinkSync(EXECUTABLE, machine.path("runtime/dsh"));
  const editor = await machine.connect({ env: { DSH_BRIDGE_DSH: machine.path("runtime/dsh") } });
  expect(await editor.turn("Hello")).toMatchObject({ stopReason: "end_turn" });
  expect(existsSync(machine.path("tried"))).toBe(true);
});

describe("rows that start late", () => {
  const SERVICES = ["settings", "pluginManager", "otel", "sessionTelemetry"];

  test("stay off for a turn and start with a command, except telemetry that is turned off", async () => {
    const machine = await newMachine();
    machine.addPlugin(`import { writeFileSync } from "node:fs";
      export function apply(ctx) {
        const running = () => ${JSON.stringify(SERVICES)}.filter((name) => ctx.get(name));
        ctx.on("session/event", () => writeFileSync(process.env.HOME + "/running", running().join()));
      }`);
    const editor = await machine.connect();
    await editor.turn("Hello");
    expect(machine.read("running")).toBe("");
    await editor.turn("/goal");
    expect(machine.read("running")).toBe("settings,pluginManager,otel");
  });

  test("start at once for a plugin that waits for one", async () => {
    const machine = await newMachine();
    machine.addPlugin(`import { writeFileSync } from "node:fs";
      export const inject = ["settings"];
      export function apply() { writeFileSync(process.env.HOME + "/applied", ""); }`);
    await machine.connect();
    expect(existsSync(machine.path("applied"))).toBe(true);
  });

  test("start for a preset that needs them", async () => {
    const machine = await newMachine();
    const calls = [{ name: "cordis_inspect_list", input: {} }];
    expect(await resultOf(machine, { calls }, { preset: "cordis" })).toContain("listService");
  });
});
