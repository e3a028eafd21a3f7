import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { newUser } from "./user.ts";

const leftovers = ({ home }) => readdirSync(home, { recursive: true }).sort();
const EMPTY_CACHE = [".cache", join(".cache", "dsh-bridge")];

test("on Node 20 and with no key, the demo fixes a failing test and leaves nothing behind", async () => {
  const user = newUser({ env: { DSH_PERMISSION_MODE: "read-only", DSH_ACP_PRESET: "missing" } });
  const { code, stdout, stderr } = await user.run(["demo"], {
    node: process.env.DSH_BRIDGE_TEST_NODE20,
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const beats = [
    "$ node test.mjs",
    "FAIL  median of 10, 9, 100 is 10, but got 100",
    "✗ exit code 1",
    "Read median.mjs",
    "-   const sorted = [...numbers].sort();",
    "+   const sorted = [...numbers].sort((a, b) => a - b);",
    "Allow once",
    "4 passed, 0 failed",
    "all four tests pass",
    "dsh_run",
    "Approve? Yes",
    'files_changed: [{"path":"median.mjs","change":"modified"}]',
    "dsh_get_changes",
  ];
  const shown = beats.filter((beat) => stdout.includes(beat));
  expect(shown.sort((a, b) => stdout.indexOf(a) - stdout.indexOf(b))).toEqual(beats);
  expect(leftovers(user)).toEqual(EMPTY_CACHE);
});

test.each(["Starting dsh", "$ node test.mjs"])(
  "Ctrl-C at '%s' leaves nothing behind",
  async (moment) => {
    const user = newUser();
    const demo = spawn(process.execPath, [CLI_FILE, "demo"], { env: user.env, detached: true });
    let shown = "";
    demo.stdout.on("data", (chunk) => (shown += chunk));
    const closed = once(demo, "close");
    await expect.poll(() => shown, { interval: 5 }).toContain(moment);
    process.kill(-demo.pid, "SIGINT");
    expect(await closed).toEqual([130, null]);
    expect(leftovers(user)).toEqual(EMPTY_CACHE);
  },
);

test("when a command cannot run, the demo stops and does not claim success", async () => {
  const user = newUser();
  user.addProgram("bwrap", "exit 1");
  const { code, stdout, stderr } = await user.run(["demo"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/sandbox.*dsh-bridge doctor/s);
  expect(stdout).not.toContain("tests pass");
  expect(leftovers(user)).toEqual(EMPTY_CACHE);
});
