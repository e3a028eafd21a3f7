// The protocol's own checkers. They bring hundreds of packages, so npx fetches them on demand.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { TOOL_LISTING } from "../../src/generated/mcp/listing.gen.ts";
import { afterTest } from "../support/checks.ts";
import { serveHttp } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const INSPECTOR = "@modelcontextprotocol/inspector@2.19.0";
const CONFORMANCE = "@modelcontextprotocol/conformance@0.1.16";
/** The others expect fixture tools, resources or prompts. */
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "dns-rebinding-protection",
  "server-sse-multiple-streams",
];
const SLOW = { timeout: 600_000 };

const rig = await sharedRig();
const npx = (...args) => promisify(execFile)("npx", ["--yes", ...args], { cwd: scratchFolder() });

/** The conformance runner cannot send a token, so this adds one and changes nothing else. */
async function withToken({ url, headers }) {
  const target = new URL(url);
  const proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, ...headers } };
    const forwarded = request(target, options, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.pipe(outgoing);
    });
    incoming.pipe(forwarded).on("error", () => outgoing.destroy());
    outgoing.on("close", () => forwarded.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  afterTest(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}${target.pathname}`;
}

test.each(["legacy", "modern"])(
  "the inspector's strict check finds nothing, %s",
  SLOW,
  async (era) => {
    const { url, token } = await serveHttp(rig);
    const options = ["--method", "tools/list", "--strict", "--protocol-era", era];
    const { stdout, stderr } = await npx(
      INSPECTOR,
      "--cli",
      url,
      ...options,
      "--header",
      `Authorization: Bearer ${token}`,
    );
    expect(JSON.parse(stdout).tools).toHaveLength(TOOL_LISTING.length);
    expect(stderr).not.toContain("dsh_");
  },
);

test.each(SCENARIOS)("conformance: %s", SLOW, async (scenario) => {
  const url = await withToken(await serveHttp(rig));
  const { stdout } = await npx(CONFORMANCE, "server", "--url", url, "--scenario", scenario);
  expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});
