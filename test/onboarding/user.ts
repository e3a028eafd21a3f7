import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import which from "which";
import { CLI_FILE } from "../../src/package.ts";
import { scratchFolder } from "../support/rig.ts";

/** Someone at a shell, with dsh, a home that holds only `files`, and no client on PATH. */
export function newUser({ files = {}, env = {} } = {}) {
  const home = scratchFolder(files);
  const bin = scratchFolder();
  const sandbox = which.sync("bwrap", { nothrow: true });
  const user = {
    home,
    bin,
    env: {
      HOME: home,
      PATH: [bin, sandbox ? dirname(sandbox) : [], "/usr/bin", "/bin"].flat().join(delimiter),
      DSH_BRIDGE_DSH: process.env.DSH_BRIDGE_DSH,
      DSH_TELEMETRY_DISABLED: "1",
      ...env,
    },
    read: (path) => readFileSync(join(home, path), "utf8"),
    addProgram: (name, script) =>
      writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 }),
    run: (args, { input = "", node = process.execPath, cli = CLI_FILE } = {}) =>
      new Promise((resolve) => {
        const child = execFile(
          node,
          [cli, ...args],
          { env: user.env, cwd: home },
          (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
        );
        child.stdin.on("error", () => {}).end(input);
      }),
  };
  return user;
}
