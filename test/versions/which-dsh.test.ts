import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { TESTED_DSH } from "../../src/dsh/api/version.ts";
import { bash, call, subagent, write } from "../support/calls.ts";
import { newMachine } from "../launcher/machine.ts";
import { DshCopy, makeLater, putOnPath } from "./copies.ts";

test("a dsh changed as the later ones are passes its trial once, and is the one that runs", async () => {
  const machine = await newMachine({ DSH_BRIDGE_START_SECONDS: "600" });
  const { path } = makeLater(new DshCopy(machine));
  machine.write("extra/.keep", "");
  const editor = await machine.connect();
  expect(editor.stderr).toContain("Trying dsh 0.2.3");
  expect((await machine.hosts())[0].dsh).toEqual({ version: "0.2.3", path, sharesHome: false });

  const { sessionId } = await editor.request("session/new", {
    cwd: machine.project,
    additionalDirectories: [machine.path("extra")],
    mcpServers: [],
  });
  const helper = machine.model.script([bash("touch ../extra/by-command"), { text: "Helped." }]);
  const { cue } = machine.model.script([
    write(machine.path("extra/by-tool"), "1"),
    call("cordis_inspect_list", {}),
    subagent("Help", helper.cue),
  ]);
  expect(await editor.prompt(sessionId, cue)).toMatchObject({ stopReason: "end_turn" });
  expect(readdirSync(machine.path("extra"))).toEqual([".keep", "by-command", "by-tool"]);
  expect(JSON.stringify(editor.updates)).not.toMatch(/pinned|"failed"/);

  const again = await machine.connect({ args: ["--no-share"] });
  expect(again.stderr).toBe("");
}, 240_000);

test("with a dsh that crashes, the pinned one runs the turn, and the user is told once", async () => {
  const machine = await newMachine();
  const path = machine.script("bin/dsh", "echo 'Error: no such module' >&2; exit 1");
  putOnPath(machine);
  const editor = await machine.connect();
  const told = ({ updates }) => JSON.stringify(updates).match(/runs in its place/g) ?? [];
  await editor.turn(machine.model.script([bash("touch made")]).cue);
  await editor.turn("Again");
  expect(existsSync(machine.path("project/made"))).toBe(true);
  expect(told(editor)).toHaveLength(1);

  const notice = `Your dsh (${path}) does not start: \`--version\` ended with code 1: Error: no such module. The pinned dsh ${TESTED_DSH} runs in its place.`;
  expect((await machine.run(["status"])).stdout).toContain(notice);
  const later = await machine.connect({ args: ["--no-share"] });
  await later.turn("Hello");
  expect(told(later)).toEqual([]);
  const { stdout, stderr } = await machine.run(["run", "Hello"]);
  expect(stdout + stderr, "a calling agent is told too").toContain("runs in its place");
});
