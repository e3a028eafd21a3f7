import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { parseOptions } from "../../src/commands/cli/parse-options.ts";
import { COMMANDS } from "../../src/generated/commands.gen.ts";
import { VERSION } from "../../src/package.ts";
import { readPluginConfig, readSettings } from "../../src/support/settings.ts";
import { newMachine } from "./machine.ts";

test("--version and every --help answer without dsh, and touch no home", async () => {
  const machine = await newMachine({ DSH_BRIDGE_DSH: "/nowhere/dsh" });
  for (const args of [["--version"], ["acp", "--version"]]) {
    expect(await machine.run(args)).toEqual({ code: 0, stdout: `${VERSION}\n`, stderr: "" });
  }
  const overview = (await machine.run(["--help"])).stdout;
  for (const name of COMMANDS.map(({ words }) => words.join(" "))) {
    expect(overview).toContain(`  ${name}  `);
    expect((await machine.run([...name.split(" "), "--help"])).stdout).toContain(
      `Usage: dsh-bridge ${name} `,
    );
  }
  expect((await machine.run(["help", "setup"])).stdout).toContain("Usage: dsh-bridge setup ");
  expect(existsSync(machine.home)).toBe(false);
});

test.for([
  [[], "Name a command"],
  [["frobnicate"], "'frobnicate' is not a command"],
  [["status", "--jsno"], "Unknown option '--jsno'. See `dsh-bridge status --help`"],
  [["status", "extra"], "Unexpected argument 'extra'"],
  [["login", "sk-0123456789abcdef"], "Unexpected argument '[hidden]'"],
  [["acp", "--model"], "argument missing"],
  [["acp", "--permission-mode", "yolo"], "must be one of: read-only, ask"],
  [["stop", "nobody"], "No running host has the id nobody"],
])("misuse %j exits with 2", async ([args, message]) => {
  const { code, stdout, stderr } = await (await newMachine()).run(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain(message);
});

test("options are typed, and the words after -- are left alone", () => {
  const command = {
    words: ["try"],
    arguments: [{ name: "file", field: "file", required: true }],
    trailing: { name: "command", field: "command", required: true },
    flags: {
      "dry-run": { field: "dryRun", type: "boolean" },
      jobs: { field: "jobs", type: "number", short: "j", default: 1 },
      only: { field: "only", type: "string", multiple: true, choices: ["a", "b"] },
    },
    settingFlags: { "no-share": { key: "share", type: "boolean" } },
  };
  const parse = (line) => parseOptions(command, line.split(" "));
  expect(parse("f -j 3 --only a --only b --no-share -- agent --jobs --")).toEqual({
    file: "f",
    dryRun: false,
    jobs: 3,
    only: ["a", "b"],
    command: ["agent", "--jobs", "--"],
    settings: { share: "false" },
  });
  expect(parse("f --dry-run -- x")).toMatchObject({ dryRun: true, jobs: 1, only: [] });
  expect(() => parse("-- x")).toThrow("<file> is missing");
  expect(() => parse("f python3")).toThrow("'python3': put -- before the command");
  expect(() => parse("f")).toThrow("-- <command> is missing");
  expect(() => parse("f -j many -- x")).toThrow("--jobs must be a number");
  expect(() => parse("f --only c -- x")).toThrow("--only must be one of: a, b");
});

test("a flag beats a variable, and an empty variable is unset", () => {
  const env = {
    DSH_ACP_MODEL: "from-env",
    DSH_ACP_PRESET: "",
    DSH_BRIDGE_DSH: "",
    DSH_ACP_PASEO_DSH: "/paseo/dsh",
    DSH_BRIDGE_SHARE: "0",
    DSH_BRIDGE_PRICES: '{"m": {"input": 1, "output": 2}}',
  };
  expect(readSettings({ model: "from-flag" }, env)).toEqual({
    model: "from-flag",
    dsh: "/paseo/dsh",
    share: false,
    prices: { m: { input: 1, output: 2 } },
  });
});

test.for([
  ["DSH_BRIDGE_IDLE_SECONDS", "10m", "idle_seconds must be number"],
  ["DSH_BRIDGE_IDLE_SECONDS", "-1", "idle_seconds must be >= 0"],
  ["DSH_BRIDGE_SHARE", "maybe", "share must be boolean"],
  ["DSH_BRIDGE_PRICES", "{oops", "prices must be object"],
  ["DSH_BRIDGE_PRICES", '{"m": {"input": 1}}', "prices.m.output is required"],
])("%s=%s is refused by name", ([name, value, problem]) => {
  expect(() => readSettings({}, { [name]: value })).toThrow(`${name} is not valid: ${problem}.`);
});

test("the plugin's config refuses unknown keys and the launcher's own", () => {
  expect(() => readPluginConfig({ modle: "x" })).toThrow("modle is not a known field");
  expect(() => readPluginConfig({ share: false })).toThrow("Set DSH_BRIDGE_SHARE instead");
});
