// Whatever outlives a turn is bound to the access that it was started with.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, call, ESCALATION, sentIn } from "../support/calls.ts";
import { scratchFolder } from "../support/rig.ts";
import { callerOn, contentOf, rig } from "./setting.ts";

const shell = (command) => call("bash", { command });
const modeOf = async (session) =>
  (await (await rig.connect()).open(session)).response.modes.currentModeId;

test("the minimal preset's shell serves one client, and restarts for the next", async () => {
  const extra = scratchFolder();
  const editor = await rig.session({
    env: { WHO: "editor" },
    params: { additionalDirectories: [extra] },
  });
  await editor.set("preset", "minimal");
  await editor.prompt(rig.cue(shell("KEPT=yes"), shell(`echo $WHO $KEPT > ${extra}/editor.txt`)));
  expect(contentOf(join(extra, "editor.txt"))).toBe("editor yes");

  const caller = await callerOn(editor, { env: { WHO: "caller" } });
  const script = rig.model.script([shell(`echo $WHO $KEPT > who.txt; echo > ${extra}/caller.txt`)]);
  await caller.send(script.cue);
  expect(contentOf(editor.path("who.txt"))).toBe("caller");
  expect(existsSync(join(extra, "caller.txt"))).toBe(false);
  expect(sentIn(script.requests[1])).toContain("Your shell was restarted");
});

test("the mode can change after a command in that shell, and binds the next", async () => {
  const editor = await rig.session();
  await editor.set("preset", "minimal");
  await editor.prompt(rig.cue(shell("touch first")));
  await editor.set("mode", "read-only");
  await editor.prompt(rig.cue(shell("touch second")));
  await editor.set("mode", "workspace-write");
  await editor.prompt(rig.cue(shell("touch third")));
  const written = ["first", "second", "third"].filter((name) => existsSync(editor.path(name)));
  expect(written).toEqual(["first", "third"]);
});

test.each([
  ["danger-full-access", {}, "read-only"],
  ["danger-full-access", {}, "workspace-write"],
  ["workspace-write", ESCALATION, "plan"],
])(
  "a job from %s %j is stopped by %s, and the user and the model are told",
  async (from, more, to) => {
    const editor = await rig.session();
    const beat = join(scratchFolder(), "beat");
    await editor.set("mode", from);
    editor.answerWith("allow_once");
    const loop = bash(`while :; do touch ${beat}; sleep 0.02; done`, {
      run_in_background: true,
      ...more,
    });
    const first = rig.model.script([loop, { text: "Started." }]);
    await editor.prompt(first.cue);
    await expect.poll(() => existsSync(beat)).toBe(true);

    await editor.set("mode", to);
    rmSync(beat);
    await expect
      .poll(() => editor.text)
      .toMatch(/Running commands were stopped.*while :; do touch/s);
    const next = rig.model.script([{ text: "I see." }]);
    await editor.prompt(next.cue);
    expect(sentIn(next.requests[0])).toContain("These jobs were stopped");
    expect(first.requests).toHaveLength(2);
    expect(existsSync(beat)).toBe(false);
  },
);

test("a job that fits the narrower mode goes on", async () => {
  const editor = await rig.session();
  await editor.prompt(
    rig.cue(bash("until [ -e go ]; do sleep 0.02; done; touch done", { run_in_background: true })),
  );
  await editor.set("mode", "danger-full-access");
  await editor.set("mode", "ask");
  editor.write("go");
  await expect.poll(() => existsSync(editor.path("done"))).toBe(true);
});

test("run_code's program is stopped when the mode narrows under it", async () => {
  const editor = await rig.session();
  const beat = join(scratchFolder(), "beat");
  await editor.set("preset", "ptc");
  await editor.set("mode", "danger-full-access");
  const code = `const fs = await import("node:fs");
    for (;;) await new Promise((go) => setTimeout(go, 20, fs.writeFileSync(${JSON.stringify(beat)}, "")));`;
  const script = rig.model.script([call("run_code", { code, description: "Beat" })]);
  const answer = editor.prompt(script.cue);
  await expect.poll(() => existsSync(beat)).toBe(true);
  await editor.set("mode", "read-only");
  expect(await answer).toMatchObject({ stopReason: "end_turn" });
  expect(editor.cards).toMatchObject([{ status: "failed" }]);
  expect(sentIn(script.requests[1])).toContain("less access");
});

test("a grant is its client's, and ends when that client closes the session", async () => {
  const editor = await rig.session();
  await editor.set("mode", "ask");
  editor.answerWith("allow_always");
  const touch = () => rig.cue(bash("touch granted"));
  await editor.prompt(touch());
  await editor.prompt(touch());
  expect(editor.permissionRequests).toHaveLength(1);

  rmSync(editor.path("granted"));
  await (await callerOn(editor)).send(touch());
  await editor.client.close();
  const next = await (await rig.connect()).open(editor);
  await next.prompt(touch());
  expect(next.permissionRequests).toHaveLength(1);
  expect(existsSync(editor.path("granted"))).toBe(false);
});

test("a mode that cannot be saved does not take effect", async () => {
  const editor = await rig.session();
  await editor.prompt("Hello.");
  await editor.set("mode", "workspace-write");
  // A folder in the record's place fails every save, as a full disk does.
  const record = join(rig.dshHome, "bridge/sessions", `${editor.id}.json`);
  const saved = contentOf(record);
  rmSync(record);
  mkdirSync(record);
  await expect(editor.set("mode", "danger-full-access")).rejects.toThrow();
  rmSync(record, { recursive: true });
  writeFileSync(record, saved);

  const outside = join(scratchFolder(), "outside");
  await editor.prompt(rig.cue(bash(`touch ${outside}`)));
  expect(existsSync(outside)).toBe(false);
  expect(await modeOf(editor)).toBe("workspace-write");
});

test("an approval covers only the access that it showed", async () => {
  const editor = await rig.session();
  await editor.set("preset", "cordis");
  await editor.set("mode", "ask");
  editor.answerWith("allow_once", "reject_once");
  await editor.prompt(rig.cue(call("plugin_manager", { action: "list_plugins" })));
  const [first, second] = editor.permissionRequests.map(({ toolCall }) =>
    JSON.stringify(toolCall.content),
  );
  expect(first).toContain("list_plugins");
  expect(first).not.toContain("Full access");
  expect(second).toContain("Full access");
  expect(editor.cards).toMatchObject([{ status: "failed" }]);
});

test("/permission, the picker and approvals have one set of modes and names", async () => {
  const editor = await rig.session();
  const { availableModes } = editor.response.modes;
  await editor.prompt("/permission ask");
  expect(await modeOf(editor)).toBe("ask");
  const before = editor.text.length;
  await editor.prompt("/permission");
  for (const { name } of availableModes) expect(editor.text.slice(before)).toContain(name);

  await editor.prompt(rig.cue(bash("true", ESCALATION)));
  const { name } = availableModes.find(({ id }) => id === "danger-full-access");
  const [{ toolCall, options }] = editor.permissionRequests;
  expect(JSON.stringify(toolCall.content)).toContain(name);
  expect(JSON.stringify(options)).not.toContain("danger-full-access");
});
