import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LONGEST_PROMPT } from "../../src/core/session/admission.ts";
import { MOST_REQUESTS } from "../../src/handlers/acp/connection.ts";
import { excessInText, MAX_VALUES } from "../../src/support/rpc/json-limits.ts";
import { McpClient } from "../support/mcp-client.ts";
import { sharedRig } from "../support/rig.ts";

const rig = await sharedRig();

const rpc = (fields) => JSON.stringify({ jsonrpc: "2.0", id: 9, method: "m", ...fields });

test.each([
  ["too many values", { params: Array(MAX_VALUES).fill(0) }, 9, "holds over 100,000 values"],
  ["a long method", { method: "m".repeat(2000) }, 9, "over 1024 characters"],
  ["a long id", { id: "i".repeat(2000) }, null, "over 1024 characters"],
  ["another version", { jsonrpc: "1.0", params: "p".repeat(2000) }, 9, "JSON-RPC 2.0"],
  ["a number for a method", { method: 7 }, 9, "JSON-RPC 2.0"],
])("a request with %s is refused in brief, under its id", async (_, fields, id, reason) => {
  const client = await rig.connect();
  const refusal = client.next(({ error }) => error);
  client.write(`${rpc(fields)}\n`);
  expect(await refusal).toMatchObject({
    id,
    error: { code: -32600, message: expect.stringContaining(reason) },
  });
  expect(JSON.stringify(await refusal).length).toBeLessThan(300);
});

test("brackets, commas and quotes inside strings count for nothing", async () => {
  const text = fc.string({ unit: fc.constantFrom("\\", '"', "[", "]", ",") });
  const property = fc.property(text, text, (key, value) => {
    const within = (depth) => (depth ? { [key]: [value, within(depth - 2)] } : value.repeat(99));
    expect(excessInText(JSON.stringify(within(64)))).toBeUndefined();
    expect(excessInText(JSON.stringify([within(64)]))).toBe("is nested over 64 deep");
  });
  await fc.assert(property, { seed: 1 });
});

test("an error that quotes a huge value keeps its cause and its remedy", async () => {
  const session = await rig.session();
  const { message } = await session.set("mode", "x".repeat(1e6)).catch((error) => error);
  expect(message).toMatch(/has no mode "x+…x+".*read-only/);
  expect(message.length).toBeLessThanOrEqual(4000);
});

test("requests past the limit are refused, and later ones are served", async () => {
  const session = await rig.session();
  const rename = () =>
    session.client.call("session/set_title", { sessionId: session.id, title: "T" });
  session.client.process.stdin.cork();
  const calls = Array.from({ length: 4 * MOST_REQUESTS }, rename);
  session.client.process.stdin.uncork();
  const codes = (await Promise.all(calls)).map(({ error }) => error?.data.code);
  expect(new Set(codes.slice(0, MOST_REQUESTS))).toEqual(new Set([undefined]));
  expect(new Set(codes)).toEqual(new Set([undefined, "too_many_calls"]));
  expect(await rename()).toHaveProperty("result");
});

test("every line of a text file that is sent by mistake is refused, and the client is served after", async () => {
  const session = await rig.session();
  session.client.write("not JSON\n".repeat(20_000));
  expect(await session.prompt("Hello.")).toMatchObject({ stopReason: "end_turn" });
  expect(session.client.frames.filter(({ error }) => error?.code === -32700)).toHaveLength(20_000);
});

test("a long prompt that only begins like a link is replayed as text", async () => {
  const session = await rig.session();
  const text = `<link name="${'" uri="'.repeat(100_000)}`;
  await session.prompt(text);
  const loaded = await (await rig.connect()).open(session);
  expect(loaded.updatesOf("user_message_chunk")).toMatchObject([{ content: { text } }]);
});

test("a prompt with more text than a model could read is refused, and the session goes on", async () => {
  const session = await rig.session();
  const half = "x".repeat(LONGEST_PROMPT / 2);
  await expect(session.prompt(half, half, "x")).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining("over 4,000,000 characters"),
  });
  expect(await session.prompt("Hello.")).toMatchObject({ stopReason: "end_turn" });
});

test.each(["list", "resume"])("session/%s refuses a path that no system has", async (method) => {
  const session = await rig.session();
  const cwd = session.cwd + "/a".repeat(100_000);
  await expect(session.request(`session/${method}`, { cwd })).rejects.toThrow(
    "cwd has over 4096 characters",
  );
});

test("a picker that a new session names many times gets its last value", async () => {
  const pick = (value) => ({ configId: "mode", value });
  const configOptions = [...Array(20_000).fill(pick("plan")), pick("read-only")];
  const { response } = await rig.session({ params: { configOptions } });
  expect(response.modes.currentModeId).toBe("read-only");
});

test("a huge string is refused by name, in either protocol, unless it is a prompt's content", async () => {
  const session = await rig.session();
  const huge = "a ".repeat(500_001);
  await expect(session.request("session/set_model", { modelId: huge })).rejects.toThrow(
    "modelId has over 1,000,000 characters",
  );
  const caller = (await McpClient.connect(rig)).on(session);
  await expect(caller.call("set_model", { model: huge })).rejects.toThrow(
    "model has over 1,000,000 characters",
  );
  expect(await session.prompt(huge)).toMatchObject({ stopReason: "end_turn" });
});
