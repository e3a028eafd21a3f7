import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, call, edit, ESCALATION, read, sentIn, write } from "../support/calls.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const rig = await sharedRig();
const inMode = (mode, options) => rig.session({ env: { DSH_PERMISSION_MODE: mode }, ...options });
const statuses = (session) => session.cards.map(({ status }) => status);

test("a request for wider access shows the command, the reason and the access", async () => {
  const session = await rig.session();
  const outside = `${scratchFolder()}/made`;
  session.answerWith("allow_once");
  await session.prompt(rig.cue(bash(`ls > ${outside}`), bash(`touch ${outside}`, ESCALATION)));

  expect(statuses(session)).toEqual(["failed", "completed"]);
  expect(existsSync(outside)).toBe(true);
  const [{ toolCall, options }] = session.permissionRequests;
  for (const fact of [`touch ${outside}`, ESCALATION.justification, "Full access"]) {
    expect(textIn(toolCall)).toContain(fact);
  }
  expect(options.map(({ kind }) => kind)).toEqual([
    "allow_once",
    "allow_always",
    "allow_always",
    "reject_once",
  ]);
  expect(options[1].name).toMatch(/exact command.*session/);
});

test("ask mode puts each edit's diff in the request, before the file changes", async () => {
  const session = await inMode("ask", { files: { "a.txt": "x\ny\nx\n" } });
  const onDisk = [];
  session.client.handlers["session/request_permission"] = () => {
    onDisk.push(session.read("a.txt"));
    return { outcome: { outcome: "selected", optionId: "allow_once" } };
  };
  await session.prompt(
    rig.cue(
      read("a.txt"),
      edit("a.txt", "x", "$&", { replace_all: true }),
      write("a.txt", "gone\n"),
    ),
  );

  const path = session.path("a.txt");
  expect(session.permissionRequests.map(({ toolCall }) => toolCall.content)).toEqual([
    [{ type: "diff", path, oldText: "x\ny\nx\n", newText: "$&\ny\n$&\n" }],
    [{ type: "diff", path, oldText: "$&\ny\n$&\n", newText: "gone\n" }],
  ]);
  expect(onDisk).toEqual(["x\ny\nx\n", "$&\ny\n$&\n"]);
  expect(session.read("a.txt")).toBe("gone\n");
});

test("ask mode asks once about a call that also wants wider access", async () => {
  const session = await inMode("ask");
  session.answerWith("allow_once");
  await session.prompt(rig.cue(bash("true", ESCALATION)));
  expect(session.permissionRequests).toHaveLength(1);
  expect(statuses(session)).toEqual(["completed"]);
});

test("ask mode covers run_code and the calls inside it", async () => {
  const session = await rig.session({ env: { DSH_PERMISSION_MODE: "ask", DSH_ACP_PRESET: "ptc" } });
  session.answerWith("allow_once", "reject_once");
  await session.prompt(
    rig.cue(
      call("run_code", {
        description: "Write",
        code: 'await tools.write({ file_path: "a", content: "" })',
      }),
    ),
  );
  expect(session.permissionRequests.map(({ toolCall }) => toolCall.title)).toEqual([
    "Run code: Write",
    "Write a",
  ]);
  expect(existsSync(session.path("a"))).toBe(false);
});

test.each([
  ["a cancelled request", { outcome: { outcome: "cancelled" } }],
  ["an option that was not offered", { outcome: { outcome: "selected", optionId: "constructor" } }],
  ["a malformed answer", { approved: true }],
])("%s is not an approval", async (_, answer) => {
  const session = await inMode("ask");
  session.client.handlers["session/request_permission"] = () => answer;
  await session.prompt(rig.cue(bash("touch made")));
  expect(statuses(session)).toEqual(["failed"]);
  expect(existsSync(session.path("made"))).toBe(false);
});

test("cancelling while a request is open fails the call, and a late approval runs nothing", async () => {
  const session = await inMode("ask");
  const { promise, resolve: approve } = Promise.withResolvers();
  session.client.handlers["session/request_permission"] = () => promise;
  const response = session.prompt(rig.cue(bash("touch made")));
  await expect.poll(() => session.permissionRequests).toHaveLength(1);
  session.cancel();
  expect(await response).toMatchObject({ stopReason: "cancelled" });
  approve({ outcome: { outcome: "selected", optionId: "allow_once" } });
  await session.prompt(rig.cue({ text: "Next." }));
  expect(statuses(session)).toEqual(["failed"]);
  expect(existsSync(session.path("made"))).toBe(false);
});

test("always covers what it says, in that session, and nothing more", async () => {
  const session = await inMode("ask");
  session.answerWith("allow_always", "allow_always", "reject_once");
  const covered = [bash("echo a"), bash("echo a"), write("a.txt", "1"), edit("a.txt", "1", "2")];
  const others = [
    bash("echo a; echo b"),
    bash("echo a", { workdir: ".." }),
    bash("echo a", ESCALATION),
    write("b.txt", "1"),
  ];
  await session.prompt(rig.cue(...covered, ...others));
  expect(statuses(session)).toEqual([
    ...covered.map(() => "completed"),
    ...others.map(() => "failed"),
  ]);
  expect(session.permissionRequests).toHaveLength(2 + others.length);
  expect(session.permissionRequests[1].options[1].name).toContain("a.txt");

  const second = await session.client.newSession({ cwd: session.cwd });
  await second.prompt(rig.cue(bash("echo a")));
  expect(second.permissionRequests).toHaveLength(1);
});

test("read-only mode changes nothing without approval", async () => {
  const session = await inMode("read-only");
  await session.prompt(rig.cue(write("a.txt", "1"), bash("touch b.txt")));
  expect(statuses(session)).toEqual(["failed", "failed"]);
  expect(["a.txt", "b.txt"].filter((name) => existsSync(session.path(name)))).toEqual([]);
});

test("plan mode blocks writes even over full access, and gives that back", async () => {
  const session = await inMode("danger-full-access");
  const outside = `${scratchFolder()}/made`;
  await session.set("mode", "plan");
  session.answerWith("allow_once");
  await session.prompt(
    rig.cue(write("a.txt", "1"), bash("touch a.txt"), bash("touch a.txt", ESCALATION), bash("ls")),
  );
  expect(statuses(session)).toEqual(["failed", "failed", "failed", "completed"]);
  expect(existsSync(session.path("a.txt"))).toBe(false);
  expect(session.permissionRequests).toEqual([]);

  await session.request("session/set_mode", { modeId: "execute" });
  await session.prompt(rig.cue(bash(`touch ${outside}`)));
  expect(existsSync(outside)).toBe(true);
});

test("additional directories are writable, and nothing else becomes so", async () => {
  const parent = scratchFolder({ "extra {{x}}/keep": "", "extra {{x}}2/keep": "" });
  const [extra, sibling] = [`${parent}/extra {{x}}`, `${parent}/extra {{x}}2`];
  symlinkSync(sibling, `${extra}/link`);
  const session = await rig.session({ params: { additionalDirectories: [extra] } });
  const attempts = (folder) => [write(`${folder}/w`, "1"), bash(`touch '${folder}/b'`)];
  const script = rig.model.script([
    ...attempts(extra),
    edit(`${extra}/w`, "1", "2"),
    ...[sibling, parent, `${extra}/link`].flatMap(attempts),
  ]);
  await session.prompt(script.cue);

  expect(statuses(session)).toEqual([...Array(3).fill("completed"), ...Array(6).fill("failed")]);
  expect(readFileSync(`${extra}/w`, "utf8")).toBe("2");
  expect(sentIn(script.requests[0])).toContain(`${parent}/extra`);

  const neighbour = await session.client.newSession({ cwd: session.cwd });
  await neighbour.prompt(rig.cue(bash(`touch '${extra}/other'`)));
  await session.set("mode", "read-only");
  await session.prompt(rig.cue(bash(`touch '${extra}/other'`)));
  expect(existsSync(`${extra}/other`)).toBe(false);
});

test("an approval that is answered after a switch to plan mode changes nothing", async () => {
  const session = await inMode("ask");
  session.client.handlers["session/request_permission"] = async () => {
    await session.set("mode", "plan");
    return { outcome: { outcome: "selected", optionId: "allow_once" } };
  };
  await session.prompt(rig.cue(write("a.txt", "1", ESCALATION)));
  expect(existsSync(session.path("a.txt"))).toBe(false);
});

test.each([
  ["plan", "execute", "/plan", false],
  ["workspace-write", "plan", "/plan off", true],
])(
  "from %s, a pick of %s in a turn's last step and then %s agree with dsh",
  async (first, picked, command, writes) => {
    const session = await inMode(first);
    const { promise: until, resolve: finish } = Promise.withResolvers();
    const response = session.prompt(rig.cue({ text: "Last step.", until }));
    await expect.poll(() => session.text).toBe("Last step.");
    await session.set("mode", picked);
    finish();
    await response;
    await session.prompt(command);
    await session.prompt(rig.cue(write("a.txt", "1")));
    expect(existsSync(session.path("a.txt"))).toBe(writes);
  },
);

test("/permission leaves ask mode", async () => {
  const session = await inMode("ask");
  await session.prompt("/permission workspace-write");
  expect(session.updatesOf("current_mode_update").at(-1).currentModeId).toBe("workspace-write");
});

test("a client's additional directories serve its own turns alone", async () => {
  const [mine, theirs] = [scratchFolder(), scratchFolder()];
  const session = await rig.session({ params: { additionalDirectories: [mine] } });
  await (await rig.connect()).open(session, "session/load", { additionalDirectories: [theirs] });
  await session.prompt(rig.cue(bash(`touch ${mine}/a`), bash(`touch ${theirs}/a`)));
  expect(statuses(session)).toEqual(["completed", "failed"]);
});
