import { expect, test } from "vitest";
import { tokensIn, tokensOfTools } from "../../bench/harness/tokens.ts";
import { limitsOf } from "../../src/handlers/mcp/client-limits.ts";
import { bash, write } from "../support/calls.ts";
import { heldReply, McpClient, serveHttp } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const args = ["--tools", "essential"];
const argumentsIn = (next) => JSON.parse(/\{.*\}/.exec(next)[0]);

test.each(["stdio", "http"])(
  "over %s the essential list has eight tools in 2,000 tokens",
  async (transport) => {
    const server =
      transport === "http" ? await serveHttp(rig, { args: ["--port", "0", ...args] }) : undefined;
    const { sdk } = await McpClient.connect(rig, { server, args });
    const { tools } = await sdk.listTools();
    expect(tools).toHaveLength(8);
    expect(tokensOfTools(tools) + tokensIn(sdk.getInstructions())).toBeLessThan(2000);
    const named = JSON.stringify([tools, sdk.getInstructions()]).match(/dsh_[a-z_]+/g);
    expect(new Set(named)).toEqual(new Set(tools.map(({ name }) => name)));
  },
);

test("a plain result is about 100 tokens besides the reply", async () => {
  const client = await McpClient.connect(rig, { args, cwd: scratchFolder() });
  const message = rig.cue(write("src/parser.ts", "x"), bash("echo tested"), { text: "Fixed." });
  const { reply, ...rest } = await client.call("run", { message, verify: "echo 30 tests passed" });
  expect([reply, rest]).toEqual([
    "Fixed.",
    {
      session_id: expect.any(String),
      pending: false,
      ok: true,
      verified: { ok: true },
      files_changed: [{ path: "src/parser.ts", change: "created" }],
      commands: [{ command: "echo tested", exit_code: 0 }],
      usage: { total_tokens: 390 },
    },
  ]);
  expect(tokensIn(JSON.stringify(rest))).toBeLessThan(110);
});

test("a wait that runs out says what dsh is doing, and its `next` leads to the result", async () => {
  const client = await McpClient.connect(rig, { args, cwd: scratchFolder() });
  const { reply, begun, finish } = heldReply({ text: "Slow." });
  const { session_id } = await client.call("run", {
    message: rig.cue(bash("echo first"), reply),
    wait: false,
  });
  await begun;
  const { activity, next } = await client.call("wait", {
    session_ids: [session_id],
    timeout_seconds: 1,
  });
  expect(activity).toContain("echo first");
  finish();
  expect((await client.call("wait", argumentsIn(next))).reply).toBe("Slow.");
});

test.each([[[]], [args]])(
  "with %j no page is over Codex's cut, and the pages join",
  async (flags) => {
    const info = { name: "codex-mcp-client", version: "0.177.4" };
    const client = await McpClient.connect(rig, { args: flags, info, cwd: scratchFolder() });
    const call = async (...request) => {
      const result = await client.call(...request);
      expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(10_000);
      return result;
    };
    const long = '世界 "😀"\n'.repeat(3000);
    const many = "for n in $(seq 200); do echo line-$n > a-file-with-a-long-name-$n.txt; done";
    let page = await call("run", { message: rig.cue(bash(many), { text: long }) });
    const { session_id } = page;
    expect(page.files_changed_total).toBe(200);
    let { reply } = page;
    while (page.next) reply += (page = await call("wait", argumentsIn(page.next))).reply;
    expect(reply).toBe(long);

    let diff = "";
    page = {};
    do diff += (page = await call("get_changes", { session_id, cursor: page.next_cursor })).diff;
    while (page.next_cursor);
    expect(diff.match(/^\+line-\d+$/gm)).toHaveLength(200);
    expect(
      (await call("get_messages", { session_id })).messages[0].next_text_offset,
    ).toBeGreaterThan(0);
  },
);

test.each([
  ["claude-code", "2.1.358", 110],
  ["codex-mcp-client", "0.177.4", 240],
  ["codex-mcp-client", "0.46.0", 50],
  ["cursor-vscode", "unknown", 50],
])("%s %s waits %i s by default", (name, version, seconds) => {
  expect(limitsOf({ name, version }).wait_seconds).toBe(seconds);
});

test.each([true, false])(
  "a piped call with wait %s says that its work was stopped",
  async (wait) => {
    const task = { message: rig.cue(heldReply().reply), wait };
    const frames = [
      {
        id: 0,
        method: "initialize",
        params: {
          protocolVersion: "2025-11-25",
          capabilities: {},
          clientInfo: { name: "pipe", version: "1" },
        },
      },
      { method: "notifications/initialized" },
      { id: 1, method: "tools/call", params: { name: "dsh_run", arguments: task } },
    ];
    const input = frames
      .map((frame) => `${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`)
      .join("");
    const { stdout } = await rig.run(["mcp"], { input, cwd: scratchFolder() });
    const result = JSON.parse(stdout.trim().split("\n").at(-1)).result.structuredContent;
    expect(result).toMatchObject({ pending: false, finish_reason: "aborted" });
    expect(result.next).toContain("dsh-bridge run");
  },
);

test("a form requires no field, and one that was cancelled is not called declined", async () => {
  const client = await McpClient.connect(rig, { onForm: () => ({ action: "cancel" }) });
  const { denied } = await (
    await client.session({ permission: "ask" })
  ).send(rig.cue(write("a.txt", "x")));
  expect(client.forms[0].requestedSchema.required ?? []).toEqual([]);
  expect(denied).toEqual([{ tool: "write", reason: "The form was closed without an answer." }]);
});

test("long evidence in another script is shortened to fit Codex's cut", async () => {
  const info = { name: "codex-mcp-client", version: "0.177.4" };
  const client = await McpClient.connect(rig, { info, cwd: scratchFolder() });
  const noisy = `echo ${"错".repeat(3000)}; false`;
  const message = rig.cue({ calls: Array(8).fill(bash(noisy).calls[0]) });
  const result = await client.call("run", { message, verify: noisy });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(10_000);
  expect(result).toMatchObject({ reply: "Done.", commands_failed: 8, verified: { exit_code: 1 } });
});
