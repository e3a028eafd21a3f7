import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { tokenFile } from "../../src/dsh/api/home.ts";
import { bash, call, ESCALATION, read, sentIn, write } from "../support/calls.ts";
import { approve, heldReply, McpClient, serveHttp } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const DENIED = { code: "permission_denied" };
const RAISED = ["--max-permission", "danger-full-access"];
const outside = () => join(scratchFolder(), "outside.txt");

test("full access is refused by every route, and the person is not asked", async () => {
  const client = await McpClient.connect(rig, { onForm: approve });
  const permission = "danger-full-access";
  await expect(client.session({ permission })).rejects.toMatchObject(DENIED);
  const session = await client.session();
  await expect(session.call("set_permission", { permission })).rejects.toMatchObject(DENIED);
  await expect(session.send(`/permission \n ${permission} `)).rejects.toMatchObject(DENIED);

  await expect(session.send("/permission typo")).rejects.toThrow(
    "Pick one of: read-only, workspace-write.",
  );

  const file = outside();
  const { denied } = await session.send(
    rig.cue(write(file, "x", ESCALATION), bash(`touch ${file}`, ESCALATION)),
  );
  expect(denied).toMatchObject(
    ["write", "bash"].map((tool) => ({
      tool,
      reason: expect.stringMatching(/without asking.*ceiling.*--max-permission/),
    })),
  );
  expect([existsSync(file), client.forms]).toEqual([false, []]);
});

test("the root, the home folder and DSH_HOME cannot be writable, however they are named", async () => {
  const client = await McpClient.connect(rig);
  const link = join(scratchFolder(), "link");
  symlinkSync(rig.home, link);
  const inside = join(rig.dshHome, "profiles");
  for (const folder of [
    "/",
    rig.home,
    dirname(rig.home),
    rig.dshHome,
    inside,
    link,
    `${scratchFolder()}/..`,
  ]) {
    await expect(client.session({ workspace: folder }), folder).rejects.toMatchObject(DENIED);
    await expect(client.session({ writable_roots: [folder] }), folder).rejects.toMatchObject(
      DENIED,
    );
  }
  await expect(client.session({ workspace: rig.home, permission: "plan" })).rejects.toMatchObject(
    DENIED,
  );
  await expect(
    client.session({ workspace: join(inside, "new"), permission: "read-only" }),
  ).rejects.toThrow("not a folder");
});

test("a session that may read the home folder cannot come to write it", async () => {
  const client = await McpClient.connect(rig, { onForm: approve });
  const session = await client.session({ workspace: rig.home, permission: "read-only" });
  for (const permission of ["workspace-write", "ask"]) {
    await expect(session.call("set_permission", { permission })).rejects.toMatchObject(DENIED);
  }
  const wider = { ...ESCALATION, sandbox_permissions: "workspace-write" };
  expect((await session.send(rig.cue(write("planted", "x", wider)))).denied).toHaveLength(1);
  expect(existsSync(session.path("planted"))).toBe(false);
});

test("a subagent that is started in the home folder cannot write there", async () => {
  const session = await (await McpClient.connect(rig)).session();
  const child = rig.model.script([write(join(rig.home, "by-child"), "x")]);
  await session.send(
    rig.cue(call("subagent", { description: "Go", prompt: child.cue, cwd: rig.home })),
  );
  expect(sentIn(child.requests[1])).toContain("sandbox");
  expect(existsSync(join(rig.home, "by-child"))).toBe(false);
});

test("moving the working directory does not move the sandbox", async () => {
  const session = await (await McpClient.connect(rig)).session();
  const script = rig.model.script([
    call("working_directory", { cd: rig.home }),
    write("moved", "x"),
    bash("touch moved"),
  ]);
  await session.send(script.cue);
  expect(sentIn(script.requests[3])).toContain("Read-only file system");
  expect([rig.home, session.cwd].filter((folder) => existsSync(join(folder, "moved")))).toEqual([]);
});

test("writable_roots opens exactly the folders that it names", async () => {
  const parent = scratchFolder({ "a/.keep": "", "b/.keep": "", "c/.keep": "" });
  const client = await McpClient.connect(rig);
  const session = await client.session({
    workspace: join(parent, "a"),
    writable_roots: [join(parent, "b")],
  });
  expect(session.facts).toMatchObject({ sandbox_scope: "exact", registered_workspace: false });
  await session.send(
    rig.cue(bash("touch ../b/shell ../c/shell"), write("../b/tool", "x"), write("../c/tool", "x")),
  );
  expect(readdirSync(join(parent, "b"))).toEqual([".keep", "shell", "tool"]);
  expect(readdirSync(join(parent, "c"))).toEqual([".keep"]);
});

test("one launcher's ceiling neither lifts nor lowers another's on the same host", async () => {
  const raised = await McpClient.connect(rig, { args: RAISED });
  const plain = await McpClient.connect(rig);
  const lowered = await McpClient.connect(rig, { args: ["--max-permission", "read-only"] });
  expect((await raised.session()).facts.permission.preset).toBe("workspace-write");
  expect((await lowered.session()).facts.permission.preset).toBe("read-only");

  const full = await raised.session({ permission: "danger-full-access" });
  await expect(plain.on(full).send("Hello")).rejects.toMatchObject(DENIED);
  await expect(plain.on(full).call("set_permission", { permission: "plan" })).rejects.toMatchObject(
    DENIED,
  );
  const file = outside();
  await full.send(rig.cue(write(file, "x")));
  expect(existsSync(file)).toBe(true);
  expect(await plain.on(full).status()).toBe("idle");

  await plain.on(full).call("set_permission", { permission: "workspace-write" });
  expect((await plain.on(full).send("Hello")).ok).toBe(true);
});

test("a caller that may only read cannot write by taking changes back or restoring them", async () => {
  const session = await (await McpClient.connect(rig)).session();
  const file = session.path("made.txt");
  await session.send(rig.cue(write("made.txt", "x")));
  await session.call("set_permission", { permission: "read-only" });
  const lowered = await McpClient.connect(rig, { args: ["--max-permission", "read-only"] });
  const isRefused = (line) =>
    expect(lowered.on(session).send(line)).rejects.toThrow("above the ceiling");

  await isRefused("/undo");
  await isRefused("/rewind 1");
  expect(existsSync(file)).toBe(true);
  await session.send("/undo");
  await isRefused("/redo");
  expect(existsSync(file)).toBe(false);
});

test("an editor that raises the session during a caller's turn does not raise that caller's work", async () => {
  const session = await (await McpClient.connect(rig)).session();
  const file = outside();
  const { reply, begun, finish } = heldReply(write(file, "x"));
  const running = await session.send(rig.cue(reply), { wait: false });
  await begun;
  const queued = await session.send(rig.cue(write(file, "x")), { wait: false });
  const thread = await (await rig.connect()).open(session);
  await thread.set("mode", "danger-full-access");
  finish();
  expect((await session.call("wait", { request_id: running.request_id })).denied).toHaveLength(1);
  expect((await session.call("wait", { request_id: queued.request_id })).error).toMatchObject(
    DENIED,
  );
  expect(existsSync(file)).toBe(false);

  await thread.prompt(rig.cue(write(file, "x")));
  expect(existsSync(file)).toBe(true);
});

test("what an editor's user always allows is not lent to a caller", async () => {
  const thread = await rig.session();
  const file = outside();
  const append = bash(`echo x >> ${file}`, ESCALATION);
  thread.answerWith("allow_always");
  await thread.prompt(rig.cue(append));
  expect(existsSync(file)).toBe(true);
  const script = rig.model.script([append]);
  const { denied } = await (await McpClient.connect(rig)).on(thread).send(script.cue);
  expect(denied).toHaveLength(1);
  expect(sentIn(script.requests[1])).toContain("above the ceiling");
});

test("a launcher whose default mode is above its ceiling makes no session", async () => {
  const client = await McpClient.connect(rig, {
    env: { DSH_PERMISSION_MODE: "danger-full-access" },
  });
  await expect(client.session()).rejects.toThrow("--max-permission");
});

test("no tool gives an agent the HTTP token, with which it could leave its folder", async () => {
  const { token } = await serveHttp(rig);
  const file = tokenFile(rig.dshHome);
  const folder = dirname(file);
  const workspace = scratchFolder({ "seen.txt": "in plain sight" });
  symlinkSync(folder, join(workspace, "link"));
  const grep = (path, include) =>
    call("grep", { pattern: `${token.slice(0, 9)}|plain`, path, include });
  const script = rig.model.script([
    bash(`cat seen.txt ${file} link/mcp-token`),
    read(file),
    read("link/mcp-token"),
    grep(file),
    grep("link"),
    grep(dirname(folder), "mcp-*"),
    grep(dirname(folder), "dsh-bridge-*"),
    grep(),
  ]);
  const session = await (await McpClient.connect(rig)).session({ workspace });
  expect(await session.send(script.cue)).toMatchObject({ tool_calls: 8, tool_errors: 4 });
  const sent = sentIn(script.requests.at(-1));
  expect(sent).not.toContain(token);
  expect(sent.match(/in plain sight/g)).toHaveLength(2);
});
