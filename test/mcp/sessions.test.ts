import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { aliasOf, matchModels } from "../../src/core/models/model-names.ts";
import { sentIn, write } from "../support/calls.ts";
import { heldReply, McpClient } from "../support/mcp-client.ts";
import { privateRig, scratchFolder, sharedRig, writeFiles } from "../support/rig.ts";

const rig = await sharedRig();

test("a refused creation names what is allowed, and leaves no session, folder or workspace", async () => {
  const client = await McpClient.connect(rig);
  const workspace = scratchFolder();
  const missing = join(workspace, "new");
  const refusals = [
    [{ workspace: undefined }, "workspace_required", "Give workspace"],
    [{ workspace: "relative" }, "invalid_params", "absolute"],
    [{ workspace: join(scratchFolder({ file: "" }), "file") }, "invalid_params", "not a folder"],
    [{ workspace: missing }, "invalid_params", "not a folder"],
    [{ workspace: workspace + "/n".repeat(3000) }, "invalid_params", "4096"],
    [{ workspace_id: "w" }, "invalid_params", "not both"],
    [{ workspace: undefined, workspace_id: "w" }, "workspace_not_found", "workspace_id"],
    [{ mode: "nope" }, "mode_not_found", "standard"],
    [{ mode: "ptc", agent_preset: "minimal" }, "invalid_params", "agent_preset"],
    [{ permission: "nope" }, "permission_not_found", "read-only"],
    [{ model: "deepseek-v9-pro-max" }, "model_not_found", "deepseek-flash"],
    [{ provider: "deepseek-official" }, "invalid_params", "needs model"],
    [{ reasoning_effort: "nope" }, "effort_not_supported", "off, low, high, max"],
    [{ writable_roots: [join(workspace, "missing")] }, "invalid_params", "writable_roots"],
  ];
  for (const [input, code, hint] of refusals) {
    await expect(client.call("create_session", { workspace, ...input })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(hint),
    });
  }
  await expect(client.call("run", { workspace, message: " \n" })).rejects.toThrow(
    "message must not be blank",
  );
  await expect(
    client.call("run", { workspace, message: "/permission danger-full-access" }),
  ).rejects.toMatchObject({ code: "permission_denied" });
  expect(existsSync(missing)).toBe(false);
  expect((await client.call("list_sessions", { workspace, include_blank: true })).count).toBe(0);
  expect(JSON.stringify(await client.call("list_workspaces"))).not.toContain(workspace);
});

test("an unknown model brings suggestions, and a choice stays in its session", async () => {
  const client = await McpClient.connect(rig);
  const before = (await client.call("list_models")).default;
  const session = await client.session();
  const { details } = await session
    .call("set_model", { model: "deepseek-v9-pro" })
    .catch((error) => error);
  expect(details.suggestions[0]).toBe("deepseek-official/deepseek-v4-pro");
  expect(details.available_models).toContain("deepseek-official/deepseek-flash");

  await session.call("set_model", { model: "renamed/deepseek-v4-pro" });
  await session.call("set_model", { reasoning_effort: "low" });
  const script = rig.model.script([]);
  await session.send(script.cue);
  expect(script.requests).toMatchObject([
    { model: "deepseek-v4-pro", output_config: { effort: "low" } },
  ]);
  expect((await client.session()).facts.model).toEqual(before);
  await expect(session.call("set_mode", { mode: "ptc" })).rejects.toMatchObject({
    code: "mode_locked",
  });
});

test("an alias takes the nearest provider and then the latest version, and a shared id is ambiguous", () => {
  const models = [
    "a/gpt-6-sol",
    "a/gpt-6.10-sol",
    "a/gpt-6.9-sol",
    "b/gpt-7-sol",
    "b/gpt-6-sol",
  ].map((key) => {
    const [provider, model] = key.split("/");
    return { provider, model, name: model };
  });
  const match = (name, ...preferred) =>
    matchModels(models, name, preferred).map(({ provider, model }) => `${provider}/${model}`);
  expect(match("gpt/sol", "a", "b")).toEqual(["a/gpt-6.10-sol"]);
  expect(match("gpt/sol", "c")).toEqual(["b/gpt-7-sol"]);
  expect(match("gpt-6-sol", "a")).toHaveLength(2);
  expect(match("a/gpt-7-sol")).toEqual([]);
  expect(["vendor/claude-sonnet-4-5-20250929", "o3"].map(aliasOf)).toEqual(["claude/sonnet", "o3"]);
});

test("archiving stops a session, hides it and keeps it readable, until it is restored", async () => {
  const client = await McpClient.connect(rig);
  const session = await client.session();
  const { workspace_id } = session.facts;
  const other = await client.session({ workspace: undefined, workspace_id });
  const { reply, begun } = heldReply();
  await session.send(rig.cue(reply), { wait: false });
  await begun;
  expect(await session.call("archive_session", { remove_workspace: true })).toMatchObject({
    workspace_removed: false,
    workspace_remaining_sessions: 1,
  });
  expect(await session.call("get_messages")).toMatchObject({
    archived: true,
    last_turn: { finish_reason: "aborted" },
  });
  await expect(session.send("Hello")).rejects.toMatchObject({ code: "session_archived" });
  const listed = await client.call("list_sessions", {
    workspace: session.cwd,
    include_blank: true,
  });
  expect(listed.sessions).toMatchObject([{ session_id: other.id }]);
  await expect(client.call("remove_workspace", { workspace_id })).rejects.toMatchObject({
    code: "workspace_not_empty",
  });
  const editor = await rig.connect();
  const inEditor = async () =>
    (await editor.request("session/list", { cwd: session.cwd })).sessions;
  expect(await inEditor()).toEqual([]);

  await session.call("archive_session", { restore: true });
  expect(await inEditor()).toMatchObject([{ sessionId: session.id }]);
  expect((await session.send("Hello")).ok).toBe(true);
});

test("the web page's workspaces and archive marks are read, and never written", async () => {
  const own = await privateRig();
  const client = await McpClient.connect(own);
  const archived = await client.session({ register_workspace: false });
  const path = scratchFolder();
  const text = JSON.stringify({
    unit: { name: "workspace", version: 2 },
    global: { initialized: true, workspaceIds: ["page"], archivedSessionIds: [archived.id] },
    tables: { workspaces: { page: { path, title: "From the page", sessionIds: [] } } },
  });
  writeFiles(own.dshHome, { "storages/workspace.json": text });

  await expect(archived.send("Hello")).rejects.toMatchObject({ code: "session_archived" });
  await client.call("create_session", { workspace_id: "page" });
  expect((await client.call("list_workspaces")).workspaces).toEqual([
    { workspace_id: "page", path, title: "From the page", session_count: 1 },
  ]);
  await client.call("remove_workspace", { workspace_id: "page", only_if_empty: false });
  expect((await client.call("list_workspaces")).total).toBe(0);
  expect(readFileSync(join(own.dshHome, "storages/workspace.json"), "utf8")).toBe(text);
});

test("after a crash a session reopens on demand, with its results and its own effort", async () => {
  const own = await privateRig();
  const session = await (await McpClient.connect(own)).session({ reasoning_effort: "max" });
  const { request_id } = await session.send(
    own.cue(write("a.txt", "1\n"), { text: "Remember me." }),
  );
  const { reply, begun } = heldReply();
  await session.send(own.cue(reply), { reasoning_effort: "low", wait: false });
  await begun;
  const [{ pid }] = JSON.parse((await own.run(["status", "--json"])).stdout).hosts;
  process.kill(pid, "SIGKILL");

  const again = (await McpClient.connect(own)).on(session);
  expect(await again.call("wait", { request_id })).toMatchObject({
    reply: "Remember me.",
    status: "cold",
  });
  expect(await again.ending()).toBe("interrupted");
  expect((await again.call("get_changes")).diff).toContain("+1\n");
  const script = own.model.script([{ text: "Back." }]);
  const { since } = await again.send(script.cue, { wait: false });
  expect((await again.call("wait", { since })).reply).toBe("Back.");
  expect(sentIn(script.requests[0])).toContain("Remember me.");
  expect(script.requests[0].output_config.effort).toBe("max");
});

test("a crashed host's turn is over, even if its process id lives on", async () => {
  const own = await privateRig();
  const session = await (await McpClient.connect(own)).session();
  await session.send("Hello");
  const { reply, begun } = heldReply();
  await session.send(own.cue(reply), { wait: false });
  await begun;
  const [{ pid }] = JSON.parse((await own.run(["status", "--json"])).stdout).hosts;
  process.kill(pid, "SIGKILL");
  const again = (await McpClient.connect(own)).on(session);
  // As after a restart of the machine, or where nothing reaps the dead host.
  const file = `bridge/sessions/${session.id}.json`;
  const record = JSON.parse(readFileSync(join(own.dshHome, file), "utf8"));
  expect(record.writerPid).toBe(pid);
  own.writeHomeFiles({ [file]: JSON.stringify({ ...record, writerPid: process.pid }) });

  expect(await again.status()).toBe("cold");
  expect(await again.ending()).toBe("interrupted");
  expect((await again.send(own.cue({ text: "Back." }))).reply).toBe("Back.");
});

test("a wait for another host's turn ends when that host dies", async () => {
  const own = await privateRig();
  const writer = await (await McpClient.connect(own, { args: ["--no-share"] })).session();
  await writer.send("Hello");
  const { reply, begun } = heldReply();
  await writer.send(own.cue(reply), { wait: false });
  await begun;
  const [{ pid }] = JSON.parse((await own.run(["status", "--json"])).stdout).hosts;
  const reader = (await McpClient.connect(own)).on(writer);
  await expect.poll(reader.status).toBe("running");
  const { cursor } = await reader.call("wait", { timeout_seconds: 1 });
  const waiting = reader.call("wait", { since: cursor });
  process.kill(pid, "SIGKILL");
  expect(await waiting).toMatchObject({ event: "turn_end", ok: false, status: "cold" });
});

test("a session that another process writes is read afresh, and cannot be changed during a turn", async () => {
  const writer = await (await McpClient.connect(rig, { args: ["--no-share"] })).session();
  const reader = (await McpClient.connect(rig)).on(writer);
  expect((await reader.call("get_turn_result")).outcome).toBe("none");
  for (const text of ["One.", "Two."]) {
    await writer.send(rig.cue({ text }));
    expect((await reader.call("get_turn_result")).reply).toBe(text);
  }
  const { reply, begun, finish } = heldReply({ text: "Three." });
  await writer.send(rig.cue(reply), { wait: false });
  await begun;
  await expect.poll(reader.status).toBe("running");
  const { event, cursor, last_turn } = await reader.call("wait", { timeout_seconds: 1 });
  expect([event, last_turn]).toEqual(["timeout", null]);
  const waiting = reader.call("wait", { since: cursor });
  await expect(reader.call("set_permission", { permission: "read-only" })).rejects.toMatchObject({
    code: "session_locked",
  });
  await expect(reader.send("Hello", { wait: false })).rejects.toMatchObject({
    code: "session_locked",
  });
  finish();
  expect(await waiting).toMatchObject({ reply: "Three.", ok: true });
});

test("an idle session passes back and forth between a caller's host and an editor's", async () => {
  const session = await (await McpClient.connect(rig, { args: ["--no-share"] })).session();
  await session.send(rig.cue({ text: "One." }));
  const thread = await (await rig.connect()).open(session);
  await thread.set("mode", "read-only");
  await thread.prompt(rig.cue({ text: "Two." }));

  const { previous } = await session.call("set_permission", { permission: "workspace-write" });
  expect(previous.preset).toBe("read-only");
  const third = await session.send(rig.cue(write("a.txt", "x"), { text: "Three." }));
  expect(third).toMatchObject({ turn: 3, tool_errors: 0 });
  await thread.prompt(rig.cue({ text: "Four." }));
  expect(thread.text).toBe("One.Two.Three.Four.");
});

test("an editor can delete an idle session that a caller's host has open", async () => {
  const session = await (await McpClient.connect(rig, { args: ["--no-share"] })).session();
  await session.send("Hello");
  await (await rig.connect()).request("session/delete", { sessionId: session.id });
  await expect(session.send("Hello")).rejects.toMatchObject({ code: "session_not_found" });
});

test("a session that has gone cold is let go of, and still belongs to its client", async () => {
  const own = await privateRig({ env: { DSH_BRIDGE_RELEASE_SECONDS: "0.2" } });
  const session = await (await McpClient.connect(own)).session();
  await session.send("Hello");
  const held = async () =>
    JSON.parse((await own.run(["status", "--json"])).stdout).hosts[0].sessions;
  await expect.poll(held, { interval: 1000 }).toEqual([]);
  expect((await session.client.call("list_client_sessions")).sessions).toMatchObject([
    { session_id: session.id, status: "cold", last_turn: { ok: true } },
  ]);
});
