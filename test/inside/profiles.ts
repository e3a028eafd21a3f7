import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, vi } from "vitest";
import { PACKAGE_ROOT } from "../../src/package.ts";
import { McpClient } from "../support/mcp-client.ts";
import { Rig, scratchFolder } from "../support/rig.ts";

/** A rig whose `profile` has the plugin, added as a user adds it. */
export async function rigWithPlugin(profile, source = PACKAGE_ROOT) {
  const PATH = [join(PACKAGE_ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const rig = await Rig.create({ env: { PATH, npm_config_offline: "true" } });
  await rig.runDsh(["plugin", "--profile", profile, "add", source]);
  return rig;
}

const PUPPET = { insert: [{ id: "puppet", name: join(import.meta.dirname, "puppet.js") }] };

/** The user's own `dsh --profile web`, with the plugin. */
export class WebDsh {
  output = "";

  static async start(source) {
    const web = new WebDsh();
    web.rig = await rigWithPlugin("web", source);
    await web.boot();
    return web;
  }

  async boot() {
    const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, "mend-wheel.cjs"))}`;
    const env = { ...this.rig.env, NODE_OPTIONS };
    this.patch([]);
    const args = ["--profile", "web", "--no-open", "--port", "0"];
    this.process = spawn(env.DSH_BRIDGE_DSH, args, { env, cwd: this.rig.home });
    this.exited = once(this.process, "close");
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.on("data", (chunk) => (this.output += chunk));
    }
    const isUp = () => /http:\S+\n/.test(this.output) && existsSync(this.endpointFile);
    await vi.waitUntil(isUp, { timeout: 90_000 }).catch(() => {
      this.process.kill("SIGKILL");
      throw new Error(`dsh did not come up: ${this.output}`);
    });
    [this.url] = /http:\S+/.exec(this.output);
    this.origin = new URL(this.url).origin;
  }

  get endpointFile() {
    return join(this.rig.dshHome, "mcp-bridge-endpoint.json");
  }

  get endpoint() {
    return JSON.parse(readFileSync(this.endpointFile, "utf8"));
  }

  /** An MCP client that finds the server as a script would. */
  agent(options) {
    const { url, token_file } = this.endpoint;
    const headers = { authorization: `Bearer ${readFileSync(token_file, "utf8")}` };
    return McpClient.connect(this.rig, { server: { url, headers }, era: "legacy", ...options });
  }

  get patchFile() {
    return join(this.rig.dshHome, "profiles/web/cordis.patch.yml");
  }

  get patchText() {
    return readFileSync(this.patchFile, "utf8");
  }

  /** Replaces the user's patch, which the running dsh follows. */
  patch(rows) {
    writeFileSync(this.patchFile, JSON.stringify([PUPPET, ...rows]));
  }

  async hosts() {
    return JSON.parse((await this.rig.run(["status", "--json"])).stdout).hosts;
  }

  editor(options) {
    return this.rig.connect({ args: ["acp", "--profile", "web"], ...options });
  }

  editorSession(options) {
    return this.rig.session({ args: ["acp", "--profile", "web"], ...options });
  }

  /** Calls a function of puppet.js. */
  async call(name, ...args) {
    const body = JSON.stringify({ name, args });
    const response = await fetch(`${this.origin}/puppet`, { method: "POST", body });
    const { result, error } = await response.json();
    if (error) throw new Error(error);
    return result;
  }

  /** A session made as the page makes one. */
  async pageSession(cwd = scratchFolder()) {
    return { id: (await this.call("control", "create", { cwd })).sessionId, cwd };
  }

  /** Prompts as the page does, and waits for the turn. */
  async pageTurn(id, text) {
    const count = async () => (await this.call("events", id, "turn/end")).length;
    await this.call("control", "rename", { sessionId: id, title: "Opened in the page" });
    const before = await count();
    await this.call("prompt", id, text);
    await expect.poll(count).toBe(before + 1);
  }

  async endings(id) {
    return (await this.call("events", id, "turn/end")).map(({ reason }) => reason.kind);
  }

  async stop() {
    this.process.kill();
    await this.exited;
    await this.rig.stop();
  }
}
