import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_FILE, PACKAGE_ROOT } from "../../src/package.ts";
import { scratchFolder } from "../support/rig.ts";

export const TYPESCRIPT = [process.execPath, "drivers/typescript/driver.mjs"];

/** Runs the CLI on Node 20, with no dsh, no key and no home. */
export const contract = (args, env = {}) =>
  new Promise((resolve) => {
    const child = execFile(
      process.env.DSH_BRIDGE_TEST_NODE20,
      [CLI_FILE, "contract", ...args],
      { cwd: PACKAGE_ROOT, env, maxBuffer: Infinity },
      (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
  });

/** `contract run`, with its JSON report, and each case's outcome by id. */
export async function run(flags, command, env) {
  const file = join(scratchFolder(), "report.json");
  const ran = await contract(["run", "--json", file, ...flags, "--", ...command], env);
  const report = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  const outcomes = Object.fromEntries(report?.cases.map(({ id, outcome }) => [id, outcome]) ?? []);
  return { ...ran, report, outcomes };
}

export const only = (...ids) => ids.flatMap((id) => ["--case", id]);

/** What a run printed after its progress. */
export const failuresIn = ({ stdout, stderr }) => stdout.replace(/^\[.*\n/gm, "") + stderr;
