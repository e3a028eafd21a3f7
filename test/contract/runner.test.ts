import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLOSED_METHODS } from "../../src/generated/acp/closed-methods.gen.ts";
import { UPDATE_KINDS } from "../../src/generated/acp/capabilities.gen.ts";
import { TOOL_LISTING } from "../../src/generated/mcp/listing.gen.ts";
import { CLI_FILE, PACKAGE_ROOT } from "../../src/package.ts";
import { scratchFolder } from "../support/rig.ts";
import { contract, only, run, TYPESCRIPT } from "./run.ts";

const broken = (fault) => [process.execPath, "test/contract/broken-driver.mjs", fault];
const script = (code) => [process.execPath, "-e", code];
const fileOf = (text) => join(scratchFolder({ file: text }), "file");
const withFile = (flag, text) => () => [flag, fileOf(text), "--", "x"];

test("`contract list --json` has a case for every method, update kind and tool", async () => {
  const cases = JSON.parse((await contract(["list", "--json"])).stdout);
  for (const { id, level, rule } of cases) {
    expect(`${id} ${level} ${rule}`).toMatch(/^\S+ (must|if-advertised|should) https:\/\//);
  }
  const steps = cases.flatMap((row) => row.steps);
  const played = steps.map(
    (step) => step.client ?? step.ask ?? step.notify ?? step.call ?? step.update?.sessionUpdate,
  );
  const wanted = [
    ...Object.keys(CLOSED_METHODS),
    ...UPDATE_KINDS,
    ...TOOL_LISTING.map(({ name }) => name),
  ];
  expect(wanted.filter((name) => !played.includes(name))).toEqual([]);
});

describe.concurrent("a run", () => {
  test.for([
    ["hang", "The driver hung."],
    ["crash", "The driver ended."],
    ["chatter", "Logs go to stderr."],
  ])("loses only one case to a driver's %s", async ([fault, reason], { expect }) => {
    const ids = ["turn/keeps-whitespace", "turn/repeated-chunks", "turn/keeps-order"];
    const { code, report } = await run(["--jobs", "1", ...only(...ids)], broken(fault));
    expect(code).toBe(1);
    expect(report.cases.map(({ outcome }) => outcome)).toEqual(["passed", "failed", "passed"]);
    expect(report.cases[1].reason).toContain(reason);
  });

  test.for([
    ["a log line", "Ready.\n{}\n", "a line that is not a JSON object", "Ready."],
    ["a log line in JSON", '{"log":1}\n{}\n', "more than its answer", '{"log":1}'],
  ])("quotes %s on a driver's stdout", async ([, output, reason, quoted], { expect }) => {
    // It changes the first answer of a real driver, so that the case goes on to the next command.
    const noisy = script(`const { log } = console;
      console.log = () => ((console.log = log), process.stdout.write(${JSON.stringify(output)}));
      import("./drivers/typescript/driver.mjs")`);
    const { report, stdout } = await run(only("turn/streams"), noisy);
    expect(report.cases[0].reason).toBe(`The driver printed ${reason}. Logs go to stderr.`);
    expect(stdout).toContain(`Observed: ${quoted}\n`);
  });

  test("passes nothing for a driver that only nods, and gives up early", async ({ expect }) => {
    const nodding = script(
      'readline.createInterface(process.stdin).on("line", () => console.log("{}"))',
    );
    const { code, report } = await run(["--timeout", "0.3"], nodding);
    expect(code).toBe(1);
    expect(report.totals.passed).toBe(0);
    expect(report.totals.failed).toBeLessThan(10);
  });

  test("does not take a driver that cannot start for a known failure", async ({ expect }) => {
    const flags = ["--known-failures", fileOf("turn/streams # Text comes late.")];
    const { code, report } = await run([...flags, ...only("turn/streams")], script("0"));
    expect(code).toBe(1);
    expect(report.cases).toMatchObject([{ outcome: "failed", reason: "The driver ended." }]);
  });

  test("tells an MCP client to name its protocol, and gives up after three cases", async ({
    expect,
  }) => {
    const { report } = await run(["--jobs", "1"], [process.execPath, "drivers/mcp/driver.mjs"]);
    const failed = report.cases.filter(({ outcome }) => outcome === "failed");
    expect(failed.map(({ reason }) => reason)).toEqual(
      Array(3).fill(
        "The client sent MCP's `initialize`. Put `protocol: mcp` in the features file.",
      ),
    );
  });

  test("names a lacking feature once, though it is both an action and a field", async ({
    expect,
  }) => {
    const features = ["--features", fileOf("actions: [start, new]\nshows: [connection]")];
    const { report } = await run([...features, ...only("method/auth-status/example")], TYPESCRIPT);
    expect(report.cases[0].reason).toBe("The features file lacks account.");
  });

  test("does not succeed when nothing was exercised", async ({ expect }) => {
    const { code, stdout } = await run(["--features", fileOf("actions: []")], TYPESCRIPT);
    expect([code, stdout]).toEqual([1, expect.stringContaining("Nothing was tested.")]);
  });

  test("leaves a case unexercised if the driver says that it cannot play it", async ({
    expect,
  }) => {
    const unable = script(
      'readline.createInterface(process.stdin).on("line", () => console.log(`{"unsupported":"No."}`))',
    );
    expect((await run(only("turn/streams"), unable)).outcomes).toEqual({
      "turn/streams": "not-exercised",
    });
  });

  test("fails a known failure that passes, from files with a BOM and CRLF", async ({ expect }) => {
    const known = fileOf("\uFEFFturn/streams # 修复中\r\n# A comment\r\n");
    const features = fileOf("\uFEFF# 功能\r\nactions: [start, new, prompt]\r\n");
    const { code, report } = await run(
      ["--known-failures", known, "--features", features, ...only("turn/streams")],
      TYPESCRIPT,
    );
    expect(code).toBe(1);
    expect(report.cases[0].reason).toContain("It passes now.");
  });

  test("reads a file that Windows PowerShell wrote as UTF-16", async ({ expect }) => {
    const file = fileOf(Buffer.from("\uFEFFactions: [start, new]\r\n", "utf16le"));
    const { report } = await run(["--features", file, ...only("turn/streams")], TYPESCRIPT);
    expect(report.cases[0].reason).toBe("The features file lacks prompt.");
  });

  test("finishes when the reader of its output has left", async ({ expect }) => {
    const file = join(scratchFolder(), "report.json");
    const args = ["contract", "run", "--json", file, ...only("cancel"), "--", ...TYPESCRIPT];
    const child = spawn(process.execPath, [CLI_FILE, ...args], { cwd: PACKAGE_ROOT, env: {} });
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(JSON.parse(readFileSync(file, "utf8")).totals.passed).toBe(3);
  });

  test("takes the features file that `contract list` prints", async ({ expect }) => {
    const { stdout } = await contract(["list", "--features", "acp"]);
    expect(
      (await run(["--features", fileOf(stdout), ...only("turn/streams")], TYPESCRIPT)).code,
    ).toBe(0);
  });

  test("shows a failure whole in each report, and keeps a driver's text as text", async ({
    expect,
  }) => {
    const [html, junit] = ["report.html", "out/junit.xml"].map((name) =>
      join(scratchFolder(), name),
    );
    const { stdout } = await run(
      ["--html", html, "--junit", junit, ...only("turn/streams")],
      broken("markup"),
    );
    expect(stdout).toMatch(
      /Expected: \{"answer":"Hel"\}\n +Observed: .*<script>.*\n +Transcript:\n +user +\{"do":"start"/,
    );
    const [page, xml] = [html, junit].map((file) => readFileSync(file, "utf8"));
    expect(xml).toContain('tests="1" failures="1" skipped="0"');
    for (const text of [page, xml]) {
      expect(text).toContain("session/prompt");
      expect(text).toContain("&#60;script&#62;");
      expect(text).not.toMatch(/<script|<img|\]\]>/);
    }
    for (const text of [page, xml, stdout]) expect(text).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  test("of --agent fails an agent that accepts anything, and sends nothing that it does not advertise", async ({
    expect,
  }) => {
    const lax = script(`readline.createInterface(process.stdin).on("line", (line) => {
      const { id, method } = JSON.parse(line);
      if (method === "logout") process.exit(1);
      const result = { initialize: { protocolVersion: 1, agentCapabilities: { auth: { logout: {} } } }, "session/new": { sessionId: "s" } };
      console.log(JSON.stringify({ jsonrpc: "2.0", id, result: result[method] }));
    })`);
    const ids = [
      "session-new/accepts-example-1",
      "session-new/refuses-a-missing-cwd",
      "session-load/accepts-example-1",
      "logout/accepts-example-1",
    ];
    const { outcomes } = await run(["--agent", ...only(...ids.map((id) => `agent/${id}`))], lax);
    expect(ids.map((id) => outcomes[`agent/${id}`])).toEqual([
      "passed",
      "failed",
      "not-exercised",
      "not-exercised",
    ]);
  });

  test.for([
    ["no driver", () => [], "is missing"],
    [
      "a driver that is not there",
      () => ["--", "./nope"],
      "'./nope': it was not found. Give its path",
    ],
    ["a command in one word", () => ["--", "node driver.mjs"], "as separate words"],
    ["a driver that is not executable", () => ["--", fileOf("")], "it is not executable"],
    [
      "an unknown group",
      () => ["--case", "tur", "--", "x"],
      "No case is called 'tur'. The groups are: cards, ",
    ],
    [
      "an unknown case",
      () => ["--case", "cancel/nope", "--", "x"],
      "The group cancel has: accepts-last-updates, then-prompt, loses-the-race.",
    ],
    [
      "an unknown probe",
      () => ["--agent", "--case", "agent/nope", "--", "x"],
      "The group agent has: initialize, ",
    ],
    [
      "a case of the other protocol",
      () => ["--case", "mcp", "--", "x"],
      "'mcp' needs a driver, with `protocol: mcp`",
    ],
    ["no jobs", () => ["--jobs", "0", "--", "x"], "--jobs"],
    ["a missing file", () => ["--features", "nope", "--", "x"], "nope: there is no such file."],
    [
      "a misspelt feature",
      withFile("--features", "shows: [turn, anser]"),
      '"anser" in shows must be one of: connection, ',
    ],
    [
      "a misspelt list",
      withFile("--features", "protocol: mcp\nshow: []"),
      "show is not a known field. `dsh-bridge contract list --features mcp`",
    ],
    [
      "a feature of the other protocol",
      withFile("--features", "actions: [start, call]"),
      '"call" in actions needs `protocol: mcp`.',
    ],
    ["`stop` as a feature", withFile("--features", "actions: [stop]"), "every driver has it"],
    [
      "a misspelt known failure",
      withFile("--known-failures", "\nturn/nope"),
      "line 2: No case is called 'turn/nope'. The group turn has: streams, ",
    ],
    [
      "a group as a known failure",
      withFile("--known-failures", "cancel"),
      "The group cancel has: ",
    ],
  ])("exits with 2 for %s", async ([, args, message], { expect }) => {
    expect(await contract(["run", ...args()])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
