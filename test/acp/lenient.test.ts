import { join } from "node:path";
import { expect, test } from "vitest";
import { INPUT_SHAPES as ACP } from "../../src/generated/acp/shapes.gen.ts";
import { INPUT_SHAPES as MCP } from "../../src/generated/mcp/shapes.gen.ts";
import { METHOD_PROBES } from "../../src/generated/acp/probes.gen.ts";
import { TOOL_PROBES } from "../../src/generated/mcp/probes.gen.ts";
import { readLeniently } from "../../src/support/rpc/lenient.ts";
import { call } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const SERVER = join(import.meta.dirname, "../support/tool-server.js");
const serversIn = (mcpServers) => readLeniently({ mcpServers }, ACP["session/new"]).mcpServers;

test("input that is right already keeps its meaning", () => {
  for (const { method, side, probes } of METHOD_PROBES) {
    const { params } = probes[0];
    if (side === "agent") expect(readLeniently(params, ACP[method])).toMatchObject(params);
  }
  for (const { name, examples } of TOOL_PROBES) {
    for (const { arguments: input } of examples) {
      expect(readLeniently(input, MCP[name])).toEqual(input);
    }
  }
});

test.each([
  [{}, []],
  [undefined, []],
  [[{ name: "a", command: "a", env: {} }], [{ args: [], env: [] }]],
  [{ a: { command: "a", args: ["-p", 80] } }, [{ name: "a", args: ["-p", "80"] }]],
  [{ name: "a", command: "a", args: "-v" }, [{ name: "a", args: ["-v"] }]],
  [
    [{ env: { PORT: 80, DEBUG: true } }],
    [
      {
        env: [
          { name: "PORT", value: "80" },
          { name: "DEBUG", value: "true" },
        ],
      },
    ],
  ],
  ['[{"name":"a"}]', [{ name: "a" }]],
  [[{ args: "-p 80" }], [{ args: "-p 80" }]],
])("the MCP servers %j are read as %j", (given, meant) => {
  expect(serversIn(given ?? null)).toMatchObject(meant);
});

test("a field called __proto__ stays a field", () => {
  const read = readLeniently(JSON.parse('{"__proto__":{"cwd":"/"}}'), ACP["session/new"]);
  expect(read.cwd).toBeUndefined();
});

test("servers given as a settings file has them work, and a bad one costs only itself", async () => {
  const mcpServers = {
    good: { command: process.execPath, args: [SERVER], env: { LABEL: "it works" } },
    bad: { command: "server", args: "--port 80" },
  };
  const session = await rig.session({ params: { mcpServers } });
  await session.prompt(rig.cue(call("mcp__good__label", {})));
  expect(session.cards[0].rawOutput.output).toBe("it works");
  expect(session.text).toContain(
    "MCP server bad is unavailable: In its settings, args must be array.",
  );
});

test("an empty Lua table, which is written as a list, still declares a capability", async () => {
  const client = rig.spawn();
  const params = {
    protocolVersion: "1",
    clientCapabilities: { auth: { terminal: "true" }, fs: [] },
  };
  expect((await client.request("initialize", params)).authMethods[0].type).toBe("terminal");
});

test("an MCP caller may quote a number or respell a name, and is told which field is wrong otherwise", async () => {
  const caller = await McpClient.connect(rig);
  const message = rig.cue({ text: "Read." });
  const input = { message, workspace: scratchFolder(), timeoutSeconds: "50" };
  expect(await caller.call("run", input)).toMatchObject({ reply: "Read." });
  await expect(caller.call("run", { ...input, timeoutSeconds: "soon" })).rejects.toThrow(
    "timeout_seconds must be",
  );
});
