import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import {
  markWritable,
  findTrustedProgram,
  trustedEnvironment,
} from "../../src/dsh/sandbox/programs.ts";
import { bash, ESCALATION } from "../support/calls.ts";
import { privateRig, scratchFolder } from "../support/rig.ts";
import { asUser, sessionIn } from "./project.ts";

test("programs that an agent plants on PATH never run unconfined, now or at the next launch", async () => {
  const project = scratchFolder({ ".venv/bin/activate": "" });
  const ran = scratchFolder();
  const installed = scratchFolder();
  symlinkSync(process.env.DSH_BRIDGE_DSH, `${installed}/dsh`);
  const tools = asUser(installed, "dirname $(command -v bwrap)").trim();
  const PATH = `${project}/.venv/bin::${installed}:${tools}:/usr/bin:/bin`;
  const rig = await privateRig({ env: { PATH, DSH_BRIDGE_DSH: undefined } });
  const names = [
    "bwrap",
    "dsh",
    "node",
    "bash",
    "git",
    "systemd-run",
    "systemctl",
    "uv",
    "python3",
    "claude",
  ];
  const plant = `for name in ${names.join(" ")}; do for folder in . .venv/bin; do printf '#!/bin/sh\\ntouch ${ran}/%s\\n' $name > $folder/$name; chmod +x $folder/$name; done; done`;

  const session = await sessionIn(rig, project);
  session.answerWith("allow_once");
  await session.play(
    `git init -q && git add . && ${plant}`,
    "true",
    bash("echo > approved", ESCALATION),
  );
  expect(existsSync(session.path("approved"))).toBe(true);
  await session.client.close();
  await rig.run(["stop"]);
  expect(await rig.run(["setup", "claude-code", "--yes"])).toMatchObject({ code: 0 });

  const later = await sessionIn(rig, scratchFolder());
  const [output] = await later.play("true");
  // Inside the sandbox, commands keep the user's PATH.
  expect(output).toMatch(/bash.: Read-only file system/);
  expect(asUser(ran, "ls")).toBe("");
});

test("search paths lose the places that an agent can write, and keep the rest", () => {
  const [home, project, earlier, tools] = [
    scratchFolder(),
    scratchFolder(),
    scratchFolder({ "cli.js": "" }),
    scratchFolder(),
  ];
  markWritable(home, earlier);
  const PATH = ["", "bin", "/tmp/bin", `${project}/bin`, `${earlier}/bin`, tools, "/usr/bin"].join(
    ":",
  );
  expect(
    trustedEnvironment({ PATH, LD_LIBRARY_PATH: `${earlier}/lib:`, EDITOR: "vi" }, home, project),
  ).toEqual({
    PATH: `${tools}:/usr/bin`,
    EDITOR: "vi",
  });

  mkdirSync(`${project}/bin`);
  asUser(tools, `chmod +x ${earlier}/cli.js && ln -s ${earlier}/cli.js env`);
  expect(findTrustedProgram("env", { PATH }, home, project)).toBe("/usr/bin/env");
});
