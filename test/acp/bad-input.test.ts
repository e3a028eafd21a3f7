import { expect, test } from "vitest";
import { MAX_MESSAGE_BYTES } from "../../src/support/rpc/json-lines.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();

const huge = (frame) => JSON.stringify(frame).replace("HUGE", "x".repeat(MAX_MESSAGE_BYTES));

test.each([
  ["malformed JSON", () => "{not json", null, -32700],
  ["a batch", () => "[]", null, -32600],
  ["a bare value", () => "7", null, -32600],
  ["an unknown method", () => '{"jsonrpc":"2.0","id":"a","method":"session/dance"}', "a", -32601],
  [
    "an oversized message",
    () => huge({ jsonrpc: "2.0", id: 77, method: "m", params: ["HUGE"] }),
    77,
    -32600,
  ],
  [
    "one with its id last",
    () => huge({ jsonrpc: "2.0", method: "m", params: { id: 1, a: "HUGE" }, id: "z" }),
    "z",
    -32600,
  ],
  [
    "deep nesting",
    () => `{"id":78,"method":"m","params":${"[".repeat(1e5)}${"]".repeat(1e5)}}`,
    78,
    -32600,
  ],
])("%s is refused, and a running turn carries on", async (_, line, id, code) => {
  const session = await rig.session();
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const response = session.prompt(rig.cue({ text: "Still here.", until }));
  const refusal = session.client.next(({ error }) => error);
  session.client.write(`${line()}\n`);
  expect(await refusal).toMatchObject({ id, error: { code } });
  finish();
  expect(await response).toMatchObject({ stopReason: "end_turn" });
});

test("a request before initialize is refused", async () => {
  const { error } = await rig.spawn().call("session/new", { cwd: rig.home, mcpServers: [] });
  expect(error).toMatchObject({ code: -32600, message: "Send initialize before session/new." });
});

test("frames may have a BOM and CRLF, come in pieces, and be followed at once by the end of input", async () => {
  const client = rig.spawn();
  const frames = [
    { id: 1, method: "initialize", params: { protocolVersion: 1 } },
    {
      id: 2,
      method: "session/new",
      params: { cwd: scratchFolder({ "项目/a": "" }) + "/项目", mcpServers: null },
    },
  ];
  frames.forEach((frame) => client.expect(frame));
  const bytes = Buffer.from(
    `\ufeff${frames.map((frame) => JSON.stringify({ jsonrpc: "2.0", ...frame })).join("\r\n\r\n")}`,
  );
  for (const byte of bytes) client.write(Buffer.of(byte));
  expect(await client.close()).toBe(0);
  expect(client.frames.filter(({ result }) => result).map(({ id }) => id)).toEqual([1, 2]);
});

test.each([
  ["relative", "src", /must be an absolute path/],
  ["missing", "/no/such/folder", /is not a folder/],
  ["a file", import.meta.filename, /is not a folder/],
])("a cwd that is %s is invalid", async (_, cwd, message) => {
  const client = await rig.connect();
  await expect(client.newSession({ cwd })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringMatching(message),
  });
});

test.each(["unknown", "../../.credentials", "", "x".repeat(5000), "\ud800"])(
  "the session id %#  is not found",
  async (sessionId) => {
    const client = await rig.connect();
    const params = {
      sessionId,
      cwd: rig.home,
      mcpServers: [],
      prompt: [],
      title: "T",
      modeId: "plan",
    };
    for (const method of ["prompt", "load", "resume", "fork", "close", "set_title", "set_mode"]) {
      expect((await client.call(`session/${method}`, params)).error, method).toMatchObject({
        code: -32002,
      });
    }
  },
);

test("a bad field is named, with the values that it can have", async () => {
  const session = await rig.session();
  await expect(session.prompt({ type: "video" })).rejects.toThrow(
    "prompt.0.type must be one of: text, image",
  );
  await expect(session.prompt({ type: "text" })).rejects.toThrow("prompt.0.text is required");
  await expect(session.prompt(" ")).rejects.toThrow("The prompt is empty");
});
