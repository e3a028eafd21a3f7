import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import { call } from "../support/calls.ts";
import { afterTest } from "../support/checks.ts";
import { sharedRig } from "../support/rig.ts";
import { labelledServer } from "../support/tool-server.js";

const rig = await sharedRig();
const stdio = (name, label) => ({
  name,
  command: process.execPath,
  args: [join(import.meta.dirname, "../support/tool-server.js")],
  env: [{ name: "LABEL", value: label }],
});
const withServers = (mcpServers, options) => rig.session({ params: { mcpServers }, ...options });

async function http(name, handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterTest(() => server.close().closeAllConnections());
  return {
    type: "http",
    name,
    url: `http://127.0.0.1:${server.address().port}/mcp`,
    headers: [{ name: "x-team", value: "blue" }],
  };
}

/** Calls every tool that the session's servers offer, and gives the results. */
async function callAll(session) {
  const listing = rig.model.script([{ text: "Hi." }]);
  await session.prompt(listing.cue);
  const names = listing.requests[0].tools
    .map(({ name }) => name)
    .filter((name) => name.startsWith("mcp__"));
  await session.prompt(rig.cue(...names.map((name) => call(name, {}))));
  return session.cards.map(({ rawOutput }) => rawOutput.output).sort();
}

test("stdio and HTTP servers work under any name, and each session has its own", async () => {
  const serve = toNodeHandler(createMcpHandler(() => labelledServer("over http")));
  const remote = await http("远程 server", (request, response) =>
    request.headers["x-team"] === "blue" ? serve(request, response) : response.writeHead(401).end(),
  );
  const first = await withServers([stdio("a.b", "dot"), stdio("a b", "space"), remote]);
  const second = await withServers([stdio("a.b", "another")]);
  expect(await callAll(first)).toEqual(["dot", "over http", "space"]);
  expect(await callAll(second)).toEqual(["another"]);
  expect(await callAll(await rig.session())).toEqual([]);
});

test("a silent, a missing and an unsupported server are named, and a healthy one is kept", async () => {
  const silent = await http("silent", () => {});
  const missing = { name: "missing", command: "/no/such/server", args: [], env: [] };
  const session = await withServers(
    [silent, missing, { ...silent, type: "sse", name: "old" }, stdio("healthy", "fine")],
    { capabilities: ["notices"] },
  );
  expect(await callAll(session)).toEqual(["fine"]);
  expect(
    session
      .updatesOf("notice")
      .map(({ title }) => title)
      .sort(),
  ).toEqual(["missing", "old", "silent"].map((name) => `MCP server ${name} is unavailable`));
});

test.each(["ask", "read-only", "plan"])(
  "%s mode asks before a tool that the sandbox cannot see into",
  async (mode) => {
    const session = await withServers([stdio("docs", "ran")], {
      env: { DSH_PERMISSION_MODE: mode },
    });
    await session.prompt(rig.cue(call("mcp__docs__label", {})));
    expect(session.permissionRequests).toHaveLength(1);
    expect(session.cards).toMatchObject([{ status: "failed" }]);
  },
);

test("plan mode over full access can still be given such an approval", async () => {
  const session = await withServers([stdio("docs", "ran")], {
    env: { DSH_PERMISSION_MODE: "danger-full-access" },
  });
  await session.set("mode", "plan");
  session.answerWith("allow_once");
  await session.prompt(rig.cue(call("mcp__docs__label", {})));
  expect(session.cards).toMatchObject([{ status: "completed" }]);
});

test("a client's servers serve its own turns alone", async () => {
  const session = await withServers([stdio("mine", "mine")]);
  const other = await (
    await rig.connect()
  ).open(session, "session/load", { mcpServers: [stdio("theirs", "theirs")] });
  expect(await callAll(other)).toEqual(["theirs"]);
  const script = rig.model.script([call("mcp__theirs__label", {}), call("mcp__mine__label", {})]);
  await session.prompt(script.cue);
  expect(session.cards.slice(1).map(({ status }) => status)).toEqual(["failed", "completed"]);
});

test("a tool with a bad schema costs only itself", async () => {
  const args = [join(import.meta.dirname, "odd-tool-server.js")];
  const session = await withServers([{ name: "odd", command: process.execPath, args, env: [] }]);
  expect(await callAll(session)).toEqual(["careless", "good"]);
  expect(session.text).toContain(
    "Tools of MCP server odd were left out: broken (its inputSchema.type is not valid)",
  );
});
