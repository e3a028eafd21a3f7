import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../../src/package.ts";
import { ScriptedModel } from "../../../src/support/scripted-model/server.ts";
import { write } from "../../support/calls.ts";
import { afterTest } from "../../support/checks.ts";
import { scratchFolder } from "../../support/rig.ts";
import { Zed } from "./zed.ts";

test("in an empty home, the tarball, `setup zed` and `login` give a working thread", async () => {
  const [home, downloads, project] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const prefix = join(home, ".npm-global");
  const env = {
    HOME: home,
    PATH: [join(prefix, "bin"), dirname(process.execPath), process.env.PATH].join(":"),
    DSH_BRIDGE_DSH: process.env.DSH_BRIDGE_DSH,
    DSH_TELEMETRY_DISABLED: "1",
    npm_config_offline: "true",
  };
  async function run([command, ...args], input = "") {
    const running = promisify(execFile)(command, args, { env, cwd: downloads });
    running.child.stdin.on("error", () => {}).end(input);
    return (await running).stdout;
  }

  const packed = await run(["npm", "pack", "--ignore-scripts", PACKAGE_ROOT]);
  await run(["npm", "install", "--global", "--prefix", prefix, packed.trim().split("\n").at(-1)]);
  afterTest(() => run(["dsh-bridge", "stop"]));
  expect(await run(["dsh-bridge", "setup", "zed", "--yes"])).toContain("it has no key");
  await run(["dsh-bridge", "login"], "sk-of-a-new-user\n");
  expect(readFileSync(join(home, ".config/zed/settings.json"), "utf8")).toContain(prefix);

  // Zed gets nothing of that shell, and only the model's address is made up.
  const model = await ScriptedModel.start();
  afterTest(() => model.close());
  const { DEEPSEEK_API_KEY: _key, ...modelAddress } = model.env;
  const zed = await Zed.start({ home, project, env: { ...modelAddress, PATH: "/usr/bin:/bin" } });
  afterTest(() => zed.close());
  await zed.newThread();
  const script = model.script([write("hello.txt", "Hello\n"), { text: "It is written." }]);
  await zed.prompt(script.cue);

  expect(await zed.markdown("It is written.")).toMatch(/Write hello\.txt\*\*\nStatus: Completed/);
  expect(readFileSync(join(project, "hello.txt"), "utf8")).toBe("Hello\n");
  expect(script.requests[0].apiKey).toBe("sk-of-a-new-user");
  expect(zed.complaints).toEqual([]);
});
