import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, test } from "vitest";
import { TOOL_LISTING } from "../../src/generated/mcp/listing.gen.ts";
import { pathsIn } from "../../codegen/lib/values.ts";
import { CLI_FILE } from "../../src/package.ts";
import { write } from "../support/calls.ts";
import { afterTest } from "../support/checks.ts";
import { COLOUR_QUESTION, McpClient, serveHttp } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const COMMAND = [process.env.DSH_BRIDGE_TEST_NODE20, CLI_FILE, "mcp"];

const task = () => rig.cue(COLOUR_QUESTION, write("colour.txt", "Blue\n"), { text: "It is blue." });
const RESULTS = [
  { event: "question" },
  { accepted: true },
  { ok: true, reply: "It is blue." },
  { diff: expect.stringContaining("+Blue") },
];

describe.each(["stdio", "http"])("a whole task over %s", (transport) => {
  const serve = () => (transport === "http" ? serveHttp(rig) : undefined);

  test("with the 1.x SDK, which checks each result against the listing", async () => {
    const server = await serve();
    const workspace = scratchFolder();
    const client = new Client({ name: "old-client", version: "1" });
    afterTest(() => client.close());
    await client.connect(
      server
        ? new StreamableHTTPClientTransport(new URL(server.url), {
            requestInit: { headers: server.headers },
          })
        : new StdioClientTransport({
            command: COMMAND[0],
            args: COMMAND.slice(1),
            env: rig.env,
            cwd: workspace,
          }),
    );
    expect((await client.listTools()).tools).toHaveLength(TOOL_LISTING.length);
    const call = async (name, input) =>
      (await client.callTool({ name, arguments: input })).structuredContent;

    const asked = await call("dsh_run", { workspace, message: task() });
    const { session_id, cursor, pending_questions } = asked;
    const answers = [{ id: "colour", selected: ["Blue"] }];
    expect([
      asked,
      await call("dsh_answer_question", {
        session_id,
        call_id: pending_questions[0].call_id,
        answers,
      }),
      await call("dsh_wait", { session_id, since: cursor }),
      await call("dsh_get_changes", { session_id }),
    ]).toMatchObject(RESULTS);
    expect((await client.callTool({ name: "dsh_wait", arguments: {} })).isError).toBe(true);
  });

  test("with the Python SDK", async () => {
    const server = await serve();
    const workspace = scratchFolder();
    const where = server ? [server.url, server.token] : ["--", ...COMMAND];
    const { stdout } = await promisify(execFile)(
      process.env.DSH_BRIDGE_TEST_PYTHON,
      [join(import.meta.dirname, "python-client.py"), workspace, task(), ...where],
      { env: rig.env, cwd: workspace },
    );
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject(RESULTS);
  });
});

test("every listed schema is a flat object, and no input holds a union", async () => {
  const { tools } = await (await McpClient.connect(rig)).sdk.listTools();
  const keywordsIn = (schema) => pathsIn(schema).map((path) => path.at(-1));
  for (const { name, inputSchema, outputSchema } of tools) {
    expect([inputSchema.type, outputSchema.type], name).toEqual(["object", "object"]);
    expect(outputSchema, name).not.toHaveProperty("anyOf");
    expect(keywordsIn(inputSchema), name).not.toContain("anyOf");
    for (const keyword of ["$ref", "$schema", "oneOf", "allOf", "nullable"]) {
      expect(keywordsIn([inputSchema, outputSchema]), name).not.toContain(keyword);
    }
  }
});
