import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { executableIn, PINNED_WHEEL, pinnedFolder } from "../../src/launcher/dsh/pinned.ts";
import { CLI_FILE } from "../../src/package.ts";
import { eventually, newMachine } from "../launcher/machine.ts";

test(
  "an interrupted install and then two at once leave one working dsh",
  { timeout: 600_000 },
  async () => {
    // The installer needs the user's own mirror settings, some of which live in HOME.
    const machine = await newMachine();
    const cache = machine.path("cache");
    const PATH = process.env.PATH.split(":")
      .filter((folder) => !existsSync(`${folder}/dsh`))
      .join(":");
    machine.env = {
      ...process.env,
      ...machine.env,
      PATH,
      HOME: process.env.HOME,
      DSH_BRIDGE_DSH: undefined,
      DSH_BRIDGE_CACHE_DIR: cache,
    };

    const interrupted = machine.spawn(["acp"]);
    await eventually(() => expect(interrupted.stderr).toContain("Installing dsh"));
    await machine.killAll();
    await interrupted.exited;
    expect(existsSync(pinnedFolder(cache))).toBe(false);

    const editors = await Promise.all([machine.connect(), machine.connect()]);
    expect(editors.filter(({ stderr }) => stderr.includes("dsh is installed"))).toHaveLength(1);
    expect(await editors[0].turn("Hello")).toMatchObject({ stopReason: "end_turn" });
    expect(readdirSync(cache).filter((name) => name.startsWith("install"))).toEqual([]);

    const told = editors.map(({ stderr }) => stderr).join("");
    expect(told).toMatch(/Installing dsh .* about \d+ MB to download/);
    expect(told.split("\n").filter((line) => line && !line.startsWith("dsh-bridge: "))).toEqual([]);
    const [kilobytes] = execFileSync("du", ["-sk", pinnedFolder(cache)], {
      encoding: "utf8",
    }).split("\t");
    expect(kilobytes / 1000).toBeLessThan(PINNED_WHEEL.megabytes.unpacked * 1.15);

    // What is left out of the unpacked copy is not missed.
    const judged = await machine.run(["doctor"]);
    expect(judged.stdout).toMatch(/✓ ACP turn[^]*✓ MCP turn/);
    const [editor] = editors;
    for (const value of ["ptc", "minimal", "cordis"]) {
      const { sessionId } = await editor.newSession();
      await editor.request("session/set_config_option", { sessionId, configId: "preset", value });
      expect(await editor.prompt(sessionId, "Hello")).toMatchObject({ stopReason: "end_turn" });
    }

    // Node 20 cannot run that copy, so the executable is fetched after all.
    const executable = executableIn(pinnedFolder(cache));
    expect(existsSync(executable)).toBe(false);
    const command = [process.env.DSH_BRIDGE_TEST_NODE20, CLI_FILE];
    const older = await machine.connect({ command, args: ["--no-share"] });
    expect(await older.turn("Hello")).toMatchObject({ stopReason: "end_turn" });
    await older.leave();

    // Only this test has a dsh of its own to upgrade.
    const env = { DSH_BRIDGE_DSH: machine.script("shim", `exec "${executable}" "$@"`) };
    await machine.connect({ env });
    utimesSync(executable, 0, 0);
    await machine.connect({ env });
    expect(await machine.hosts(), "an upgrade behind a shim gets a new host").toHaveLength(3);
  },
);
