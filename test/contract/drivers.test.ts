import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CASES } from "../../src/commands/contract/catalogue.ts";
import { CLI_FILE, PACKAGE_ROOT } from "../../src/package.ts";
import { privateRig, scratchFolder } from "../support/rig.ts";
import { failuresIn, only, run, TYPESCRIPT } from "./run.ts";

const PATIENT = ["--timeout", "20"];
const featuresOf = (name) => ["--features", `drivers/${name}/features.yaml`];
const unexercised = ({ report }) =>
  report.cases.filter(({ outcome }) => outcome === "not-exercised").map(({ id }) => id);

test("the TypeScript SDK passes every ACP case", async () => {
  const ran = await run(PATIENT, TYPESCRIPT);
  expect(ran.code, failuresIn(ran)).toBe(0);
  expect(ran.report.totals.passed).toBe(CASES.filter(({ protocol }) => protocol === "acp").length);
});

test("SDK 0.17.1 passes all but its known failures", async () => {
  const known = [
    "--known-failures",
    "drivers/typescript-0.17/known-failures.txt",
    "--jobs",
    "8",
    "--timeout",
    "10",
  ];
  const ran = await run(
    [...featuresOf("typescript-0.17"), ...known],
    [process.execPath, "drivers/typescript-0.17/driver.mjs"],
  );
  expect(ran.code, failuresIn(ran)).toBe(0);
  expect(ran.report.subject).toMatchObject({ name: "@agentclientprotocol/sdk", version: "0.17.1" });
  expect(ran.outcomes).toMatchObject({
    "death/during-a-turn": "known-failure",
    "subagents/own-thread": "not-exercised",
  });
});

test("the Python SDK passes what its features file claims", async () => {
  const driver = [process.env.DSH_BRIDGE_TEST_PYTHON, "drivers/python/driver.py"];
  const ran = await run([...PATIENT, "--jobs", "2", ...featuresOf("python")], driver);
  expect(ran.code, failuresIn(ran)).toBe(0);
  expect(unexercised(ran).filter((id) => !/set-model|steering/.test(id))).toEqual([]);
});

test("the MCP SDK passes every MCP case that is not slow", async () => {
  const ran = await run(
    [...PATIENT, ...featuresOf("mcp")],
    [process.execPath, "drivers/mcp/driver.mjs"],
  );
  expect(ran.code, failuresIn(ran)).toBe(0);
  expect(unexercised(ran)).toEqual(["mcp/wait/default-length"]);
});

test("the driver on the page about testing a client works as printed", async () => {
  const page = readFileSync(join(PACKAGE_ROOT, "docs/testing-your-client.md"), "utf8");
  const [driver, features] = ["js", "yaml"].map(
    (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0],
  );
  const folder = scratchFolder({ "driver.mjs": driver, "features.yaml": features });
  const flags = [
    "--features",
    join(folder, "features.yaml"),
    ...only("turn", "permission", "cards"),
  ];
  const ran = await run([...PATIENT, ...flags], [process.execPath, join(folder, "driver.mjs")]);
  expect(ran.code, failuresIn(ran)).toBe(0);
  expect(ran.report.totals.passed).toBeGreaterThan(15);
});

test("each published result names its client and adds up", () => {
  const files = globSync(join(PACKAGE_ROOT, "drivers/results/*.json"));
  expect(files).not.toEqual([]);
  for (const file of files) {
    const { format, subject, totals, cases } = JSON.parse(readFileSync(file, "utf8"));
    expect({ format, ...subject }).toMatchObject({
      format: 1,
      name: expect.any(String),
      version: expect.stringMatching(/^\d/),
    });
    for (const [outcome, count] of Object.entries(totals)) {
      expect(cases.filter((row) => row.outcome === outcome)).toHaveLength(count);
    }
  }
});

test("our own agent passes `contract run --agent`, which leaves no session behind", async () => {
  const rig = await privateRig();
  const ran = await run(["--agent", ...PATIENT], [process.execPath, CLI_FILE, "acp"], rig.env);
  expect(ran.code, failuresIn(ran)).toBe(0);
  expect(ran.report.subject).toMatchObject({ role: "agent", name: "dsh-bridge" });
  expect(unexercised(ran).filter((id) => !/^agent\/(logout|session-delete)\//.test(id))).toEqual(
    [],
  );
  expect(ran.outcomes["agent/logout/accepts-example-1"]).toBe("not-exercised");
  const { sessions } = await (await rig.connect()).request("session/list", {});
  expect(sessions).toEqual([]);
}, 300_000);
