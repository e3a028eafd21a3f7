import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  DEFAULT_INHERITED_ENV_VARS,
  StdioClientTransport,
} from "@modelcontextprotocol/client/stdio";
import { expect } from "vitest";
import { TOOL_ERRORS } from "../../src/generated/mcp/listing.gen.ts";
import { OUTPUT_CHECKS } from "../../src/generated/mcp/output-checks.gen.ts";
import { tokenFile } from "../../src/dsh/api/home.ts";
import { CLI_FILE } from "../../src/package.ts";
import { explainFailure } from "../../src/support/validation.ts";
import { afterTest, violations } from "./checks.ts";
import { scratchFolder } from "./rig.ts";

/** The SDK would pass on a few of this process's variables, and so start a host of its own. */
const NOTHING_INHERITED = Object.fromEntries(
  DEFAULT_INHERITED_ENV_VARS.map((name) => [name, undefined]),
);

/** Runs `dsh-bridge mcp --http` until the test ends, with an endpoint file of its own. */
export async function serveHttp(rig, { args = ["--port", "0"], env, keep = afterTest } = {}) {
  const file = join(scratchFolder(), "endpoint.json");
  const child = spawn(process.execPath, [CLI_FILE, "mcp", "--http", ...args], {
    env: { ...rig.env, DSH_BRIDGE_ENDPOINT_FILE: file, ...env },
    cwd: rig.home,
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const exited = once(child, "close").then(([code]) => code);
  const stop = (signal = "SIGTERM") => (child.kill(signal), exited);
  keep(() => stop());
  const [url] = await Promise.race([
    once(createInterface({ input: child.stdout }), "line"),
    exited.then((code) => Promise.reject(new Error(`It ended with ${code}: ${stderr}`))),
  ]);
  const token = env?.DSH_BRIDGE_TOKEN ?? readFileSync(tokenFile(rig.dshHome), "utf8");
  return { url, file, token, headers: { authorization: `Bearer ${token}` }, stop, exited };
}

/** The 2.x SDK's client. It checks every result against the closed schema, and both forms against each other. */
export class McpClient {
  /** Every form that the person was shown. */
  forms = [];

  /** Over stdio, unless `server` is from `serveHttp`. With `onForm`, it declares elicitation. */
  static async connect(
    rig,
    {
      server,
      era = "modern",
      onForm,
      args = [],
      env = {},
      headers = {},
      keep = afterTest,
      cwd = rig.home,
      roots,
      info = { name: "test-client", version: "1" },
    } = {},
  ) {
    const self = new McpClient();
    self.sdk = new Client(info, {
      capabilities: {
        ...(onForm && { elicitation: {} }),
        ...(roots && { roots: { listChanged: true } }),
      },
      versionNegotiation: { mode: era === "modern" ? { pin: "2026-07-28" } : "legacy" },
    });
    if (onForm) {
      self.sdk.setRequestHandler("elicitation/create", ({ params }) => {
        self.forms.push(params);
        return onForm(params);
      });
    }
    if (roots) {
      self.sdk.setRequestHandler("roots/list", () => ({
        roots: roots.map((path) => ({ uri: pathToFileURL(path).href })),
      }));
    }
    self.isEssential = args.includes("essential");
    self.transport = server
      ? new StreamableHTTPClientTransport(new URL(server.url), {
          requestInit: { headers: { ...server.headers, ...headers } },
        })
      : new StdioClientTransport({
          command: process.execPath,
          args: [CLI_FILE, "mcp", ...args],
          env: { ...NOTHING_INHERITED, ...rig.env, ...env },
          cwd,
          stderr: "ignore",
        });
    keep(async () => {
      await self.close();
      rig.checkEvents();
    });
    await self.sdk.connect(self.transport, { timeout: 100_000 });
    return self;
  }

  /** Resolves to the result, or rejects with the tool error's `code`, `message` and `details`. */
  async call(stem, input = {}, options = {}) {
    const name = `dsh_${stem}`;
    const { isError, content, structuredContent } = await this.sdk.callTool(
      { name, arguments: input },
      { timeout: 100_000, ...options },
    );
    const written = JSON.parse(content[0].text);
    if (isError) {
      if (!TOOL_ERRORS[name].includes(written.code)) {
        violations.push(`${name} does not declare ${written.code}`);
      }
      throw Object.assign(new Error(written.message), written);
    }
    expect(written).toEqual(structuredContent);
    const isValid = OUTPUT_CHECKS[name];
    if (!this.isEssential && !isValid(written)) {
      violations.push(`${name}: ${explainFailure(isValid, "result")}`);
    }
    return written;
  }

  /** A new session in a project that holds `files`. */
  async session({ files = {}, ...input } = {}) {
    const facts = await this.call("create_session", { workspace: scratchFolder(files), ...input });
    return Object.assign(this.on({ id: facts.session_id, cwd: facts.workspace }), { facts });
  }

  /** Calls on a session, whoever made it. */
  on({ id, cwd }) {
    const call = (stem, input, options) => this.call(stem, { session_id: id, ...input }, options);
    return {
      id,
      cwd,
      client: this,
      call,
      send: (message, input, options) => call("send_message", { message, ...input }, options),
      status: async () => (await call("get_status")).status,
      ending: async () => (await call("get_turn_result")).finish_reason,
      path: (name) => join(cwd, name),
    };
  }

  close() {
    return this.sdk.close();
  }
}

export const approve = () => ({ action: "accept", content: { approve: true } });

/** A scripted reply that stays open until `finish`. `begun` resolves once the model has the request. */
export function heldReply(reply = {}) {
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const { promise: begun, resolve: onDelta } = Promise.withResolvers();
  afterTest(finish);
  return { reply: { text: "Working.", until, onDelta, ...reply }, begun, finish };
}

export const COLOUR_QUESTION = {
  calls: [
    {
      name: "ask_user_question",
      input: {
        questions: [
          {
            id: "colour",
            question: "Which colour?",
            options: [{ label: "Red" }, { label: "Blue" }],
          },
        ],
      },
    },
  ],
};
