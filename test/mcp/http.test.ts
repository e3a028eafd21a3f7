import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { write } from "../support/calls.ts";
import { approve, heldReply, McpClient, serveHttp } from "../support/mcp-client.ts";
import { privateRig, scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const INITIALIZE = {
  id: 1,
  method: "initialize",
  params: {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "curl", version: "0" },
  },
};

/** A request with curl's own few headers. */
async function curl(server, { path = "", method = "POST", frame, body, headers, signal } = {}) {
  const outgoing = request(server.url + path, {
    method,
    signal,
    agent: false,
    headers: { accept: "*/*", "content-type": "application/json", ...server.headers, ...headers },
  });
  outgoing.on("error", () => {}).end(frame ? JSON.stringify({ jsonrpc: "2.0", ...frame }) : body);
  const [response] = await once(outgoing, "response");
  const answer = await text(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    json: answer && JSON.parse(answer),
  };
}

/** Calls tools as a script does, by default always with one id. With `isNamed`, it has sent initialize and repeats the session id. */
async function script(server, { isNamed = false, countsIds = false, headers = {} } = {}) {
  if (isNamed) {
    headers["mcp-session-id"] = (await curl(server, { frame: INITIALIZE })).headers[
      "mcp-session-id"
    ];
  }
  let id = 1;
  const call = async (stem, input = {}, signal) => {
    const frame = {
      id: countsIds ? ++id : id,
      method: "tools/call",
      params: { name: `dsh_${stem}`, arguments: input },
    };
    return JSON.parse((await curl(server, { frame, headers, signal })).json.result.content[0].text);
  };
  async function startTurn() {
    const { session_id } = await call("create_session", { workspace: scratchFolder() });
    const held = heldReply();
    await call("send_message", { session_id, message: rig.cue(held.reply), wait: false });
    await held.begun;
    return { session_id, finish: held.finish };
  }
  return { call, headers, startTurn };
}

const endingOf = async (server, session_id) =>
  (await (await script(server)).call("wait", { session_id, since: -1 })).finish_reason;

test("the endpoint file leads a script to the server and its token, which both outlast a restart", async () => {
  const own = await privateRig();
  const options = { args: [], env: { DSH_BRIDGE_ENDPOINT_FILE: "" } };
  const file = join(own.dshHome, "mcp-bridge-endpoint.json");
  const server = await serveHttp(own, options);
  const published = JSON.parse(readFileSync(file, "utf8"));
  expect(published).toMatchObject({
    schema_version: 1,
    endpoint: server.url,
    host: "127.0.0.1",
    auth: "bearer",
  });
  expect(readFileSync(published.token_file, "utf8")).toBe(server.token);
  for (const secret of [file, published.token_file]) {
    expect(statSync(secret).mode & 0o777).toBe(0o600);
  }
  const info = await curl(server, { path: "/info", method: "GET" });
  expect(info.json).toMatchObject({ ...published, endpoint_file: file });
  expect(JSON.stringify(info.json)).not.toContain(server.token);

  await expect(serveHttp(own, options)).rejects.toThrow(/ended with 1.*--port/s);
  expect(existsSync(file)).toBe(true);
  expect(await server.stop()).toBe(0);
  expect(existsSync(file)).toBe(false);
  await own.run(["stop"]);
  const again = await serveHttp(own, options);
  expect(again).toMatchObject({ url: server.url, token: server.token });
  await own.run(["stop"]);
  expect([await again.exited, existsSync(file)]).toEqual([1, false]);
});

test("each kind of bad request gets its status, and the server goes on", async () => {
  const server = await serveHttp(rig, {
    env: { DSH_BRIDGE_TOKEN: "a-token-of-my-own-choice", DSH_BRIDGE_PATH: "/a/b" },
  });
  const big = " ".repeat(8 * 2 ** 20 + 1);
  const refusals = [
    [401, { frame: INITIALIZE, headers: { authorization: "" } }],
    [401, { path: "/info", method: "GET", headers: { authorization: "Bearer wrong" } }],
    [403, { frame: INITIALIZE, headers: { host: "rebound.example" } }],
    [403, { frame: INITIALIZE, headers: { origin: "http://127.0.0.1:1" } }],
    [403, { frame: INITIALIZE, headers: { origin: "null" } }],
    [404, { path: "/other", frame: INITIALIZE }],
    [404, { frame: { id: 1, method: "ping" }, headers: { "mcp-session-id": "unknown" } }],
    [405, { method: "PUT" }],
    [413, { body: big, headers: { connection: "keep-alive" } }],
    [413, { body: big, headers: { connection: "keep-alive", "transfer-encoding": "chunked" } }],
    [415, { frame: INITIALIZE, headers: { "content-type": "text/plain" } }],
    [400, { body: "{" }],
    [400, { body: "[".repeat(1_000_000) }],
  ];
  for (const [status, input] of refusals) {
    expect((await curl(server, input)).status, JSON.stringify(input).slice(0, 200)).toBe(status);
  }
  expect(server.url).toMatch(/\/a\/b$/);
  expect((await curl(server, { frame: INITIALIZE })).json.result.serverInfo.name).toBe(
    "dsh-bridge",
  );
});

test("the older bridge's own curl call, which declares no capabilities, starts a session", async () => {
  const server = await serveHttp(rig);
  const { capabilities: _none, ...params } = INITIALIZE.params;
  const { json, headers } = await curl(server, { frame: { ...INITIALIZE, params } });
  expect(json.result.protocolVersion).toBe("2025-06-18");
  const named = await script(server, {
    headers: {
      "mcp-session-id": headers["mcp-session-id"],
      accept: "application/json, text/event-stream",
    },
  });
  expect((await named.call("list_client_sessions")).total).toBe(0);
  const batch = JSON.stringify([1, 2].map((id) => ({ jsonrpc: "2.0", id, method: "ping" })));
  expect((await curl(server, { body: batch })).json).toHaveLength(2);
});

test("a caller with no session id owns nothing, and its turn outlives its requests", async () => {
  const server = await serveHttp(rig, {
    env: {
      DSH_BRIDGE_CLIENT_LEASE_SECONDS: "0.1",
      DSH_BRIDGE_CLIENT_DISCONNECT_GRACE_SECONDS: "0",
    },
  });
  const { call, startTurn } = await script(server);
  const { session_id, finish } = await startTurn();
  await expect(call("wait", { session_id }, AbortSignal.timeout(300))).rejects.toThrow();
  await sleep(500);
  expect((await call("list_client_sessions")).code).toBe("client_identity_required");
  finish();
  expect(await endingOf(server, session_id)).toBe("completed");
});

test("a lease holds through a long request, then runs out and stops the turn, and the client can go on", async () => {
  const server = await serveHttp(rig, { env: { DSH_BRIDGE_CLIENT_LEASE_SECONDS: "2" } });
  const { call } = await script(server, { isNamed: true });
  const { session_id } = await call("create_session", { workspace: scratchFolder() });
  const send = (reply, more) =>
    call("send_message", { session_id, message: rig.cue(reply), ...more });
  // One request both starts the turn and waits, or the lease could run out between two.
  expect((await send(heldReply().reply, { timeout_seconds: 3 })).event).toBe("timeout");
  expect(await endingOf(server, session_id)).toBe("aborted");
  expect((await send({ text: "Again." })).ok).toBe(true);
});

test("a dropped request stops the turn after the grace, and DELETE stops it at once", async () => {
  const server = await serveHttp(rig, {
    env: { DSH_BRIDGE_CLIENT_DISCONNECT_GRACE_SECONDS: "0.2" },
  });
  const dropper = await script(server, { isNamed: true });
  const dropped = await dropper.startTurn();
  const leaver = await script(server, { isNamed: true });
  const left = await leaver.startTurn();
  await expect(
    dropper.call("wait", { session_id: dropped.session_id }, AbortSignal.timeout(1000)),
  ).rejects.toThrow();
  expect(await endingOf(server, dropped.session_id)).toBe("aborted");

  expect((await leaver.call("get_status", { session_id: left.session_id })).running).toBe(true);
  expect((await curl(server, { method: "DELETE", headers: leaver.headers })).status).toBe(200);
  expect(await endingOf(server, left.session_id)).toBe("aborted");
});

test("an open stream is a heartbeat, and a cancelled call is none", async () => {
  const server = await serveHttp(rig, {
    env: {
      DSH_BRIDGE_CLIENT_LEASE_SECONDS: "0.5",
      DSH_BRIDGE_CLIENT_DISCONNECT_GRACE_SECONDS: "0.2",
    },
  });
  const session = await (await McpClient.connect(rig, { server, era: "legacy" })).session();
  await session.send(rig.cue(heldReply().reply), { wait: false });
  await expect(session.call("wait", {}, { signal: AbortSignal.timeout(300) })).rejects.toThrow();
  await sleep(1500);
  expect(await session.status()).toBe("running");
  await session.client.close();
  expect(await endingOf(server, session.id)).toBe("aborted");
});

test("a script that uses one id for calls that overlap gets each call's own answer", async () => {
  const { call, startTurn } = await script(await serveHttp(rig), { isNamed: true });
  const { session_id } = await startTurn();
  const waiting = call("wait", { session_id, since: -1 }, AbortSignal.timeout(20_000));
  await sleep(500);
  expect(await call("get_status", { session_id })).toMatchObject({ status: "running" });
  expect(await call("stop_session", { session_id })).toMatchObject({ status: "cancelling" });
  expect(await waiting).toMatchObject({ event: "turn_end", finish_reason: "aborted" });
});

test("waits that a script gave up on do not count against its calls", async () => {
  const { call, startTurn } = await script(await serveHttp(rig), {
    isNamed: true,
    countsIds: true,
  });
  const { session_id } = await startTurn();
  const giveUp = new AbortController();
  // The poll below may take a wait's place for a moment.
  const hold = () =>
    call("wait", { session_id, timeout_seconds: 600 }, giveUp.signal).then(hold, () => {});
  const waits = Array.from({ length: 128 }, () => hold());
  const status = () => call("get_status", { session_id });
  await expect.poll(status).toMatchObject({ code: "too_many_calls" });
  giveUp.abort();
  await Promise.all(waits);
  await expect.poll(status).toMatchObject({ status: "running" });
});

test("a lease does not run out while the person has a form open", async () => {
  const server = await serveHttp(rig, { env: { DSH_BRIDGE_CLIENT_LEASE_SECONDS: "1" } });
  const onForm = () => sleep(2500).then(approve);
  const client = await McpClient.connect(rig, {
    server,
    onForm,
    headers: { "dsh-client-id": "a" },
  });
  const message = rig.cue(write("a.txt", "x"));
  expect(
    await client.call("run", { workspace: scratchFolder(), permission: "ask", message }),
  ).toMatchObject({ ok: true, files_changed: [{ path: "a.txt" }] });
});

test("the client after the 1,000th displaces the one that was idle longest, and none at work", async () => {
  const server = await serveHttp(rig);
  const worker = await script(server, { isNamed: true });
  const { session_id } = await worker.startTurn();
  const idle = [];
  while (idle.length < 1000) idle.push((await script(server, { isNamed: true })).headers);
  const ping = async (headers) =>
    (await curl(server, { frame: { id: 1, method: "ping" }, headers })).status;
  expect([await ping(idle[0]), await ping(idle[1])]).toEqual([404, 200]);
  expect((await worker.call("get_status", { session_id })).running).toBe(true);
});

test("ending the launcher closes the port and cancels its callers' turns", async () => {
  const server = await serveHttp(rig);
  const { session_id } = await (await script(server)).startTurn();
  await server.stop("SIGKILL");
  await expect.poll((await McpClient.connect(rig)).on({ id: session_id }).ending).toBe("aborted");
  await expect(curl(server, { frame: INITIALIZE })).rejects.toThrow("ECONNREFUSED");
  expect(existsSync(server.file)).toBe(false);
});
