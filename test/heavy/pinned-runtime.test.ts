import { existsSync, readdirSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { executableIn, pinnedFolder } from "../../src/launcher/dsh/pinned.ts";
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

    // Only this test has a dsh of its own to upgrade.
    const executable = executableIn(pinnedFolder(cache));
    const env = { DSH_BRIDGE_DSH: machine.script("shim", `exec "${executable}" "$@"`) };
    await machine.connect({ env });
    utimesSync(executable, 0, 0);
    await machine.connect({ env });
    expect(await machine.hosts(), "an upgrade behind a shim gets a new host").toHaveLength(3);
  },
);
