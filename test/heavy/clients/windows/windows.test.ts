import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../../../src/package.ts";
import { scratchFolder } from "../../../support/rig.ts";

const run = promisify(execFile);

test("under Wine, the tarball installs, and serves editors and agents from one host", async ({
  signal,
}) => {
  const folder = scratchFolder();
  const packed = await run("npm", ["pack", "--ignore-scripts", PACKAGE_ROOT], { cwd: folder });
  const tarball = packed.stdout.trim().split("\n").at(-1);
  const scenario = "Z:/mnt/project/test/heavy/clients/windows/scenario.mjs";
  const failure = await run(join(import.meta.dirname, "in-wine"), [folder, scenario, tarball], {
    signal,
    killSignal: "SIGKILL",
  }).then(
    () => undefined,
    (error) => error.message,
  );
  const output = readFileSync(join(folder, "output"), "utf8");
  expect(failure, output).toBeUndefined();
  expect(output).toContain("All steps passed.");
});
