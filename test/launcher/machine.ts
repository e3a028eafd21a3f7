import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, vi } from "vitest";
import { cacheFolder } from "../../src/launcher/dsh/pinned.ts";
import { FrameChecker } from "../../src/commands/contract/frame-checker.ts";
import { CLI_FILE, PACKAGE_ROOT } from "../../src/package.ts";
import { ScriptedModel } from "../../src/support/scripted-model/server.ts";
import { violations } from "../support/checks.ts";
import { scratchFolder } from "../support/rig.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });

export const bash = (command) => ({
  calls: [{ name: "bash", input: { description: "Run it", command } }],
});

/** One user's machine, for the length of a test: a home, a project and a scripted model. */
export async function newMachine(env = {}) {
  const machine = new Machine(await ScriptedModel.start(), env);
  onTestFinished(() => machine.dispose());
  return machine;
}

class Machine {
  #launchers = [];

  constructor(model, env) {
    this.root = scratchFolder();
    this.model = model;
    this.home = this.path("dsh");
    this.project = this.path("project");
    mkdirSync(this.project);
    this.env = {
      PATH: process.env.PATH,
      HOME: this.root,
      DSH_HOME: this.home,
      DSH_BRIDGE_DSH: process.env.DSH_BRIDGE_DSH,
      // Shared between tests: unpacked and compiled code only.
      DSH_BRIDGE_CACHE_DIR: cacheFolder({}),
      XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
      // Inherited by every process of this machine, hosts' commands included.
      TEST_MACHINE: this.root,
      ...model.env,
      ...env,
    };
  }

  path(...names) {
    return resolve(this.root, ...names);
  }

  write(name, text, mode = 0o600) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text, { mode });
    return this.path(name);
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  script(name, body) {
    return this.write(name, `#!/bin/sh\n${body}\n`, 0o755);
  }

  /** Adds a row to the user's patch of our profile, for a plugin with this source. */
  addPlugin(source) {
    const name = this.write("plugin.mjs", source);
    this.patchProfile([{ insert: [{ id: "test-plugin", name }] }]);
  }

  patchProfile(patches) {
    return this.write("dsh/profiles/dsh-bridge/cordis.patch.yml", JSON.stringify(patches));
  }

  /** Installs a second copy of the package, and returns its CLI. */
  installCopy(name) {
    for (const file of ["dist", "package.json"]) {
      cpSync(join(PACKAGE_ROOT, file), this.path(name, file), { recursive: true });
    }
    return this.path(name, "dist/cli.js");
  }

  spawn(args, { env, cwd = this.project, command = [process.execPath, CLI_FILE] } = {}) {
    const child = spawn(command[0], [...command.slice(1), ...args], {
      cwd,
      env: { ...this.env, ...env },
    });
    const launcher = new Launcher(child, this.project);
    this.#launchers.push(launcher);
    return launcher;
  }

  /** Runs a command to its end. */
  async run(args, { input = "", ...options } = {}) {
    const launcher = this.spawn(args, options);
    launcher.child.stdin.end(input);
    return { code: await launcher.exited, stdout: launcher.stdout, stderr: launcher.stderr };
  }

  /** Starts `dsh-bridge acp`, and initializes it. */
  async connect({ args = [], ...options } = {}) {
    const launcher = this.spawn(["acp", ...args], options);
    await launcher.initialize();
    return launcher;
  }

  /** Expects `initialize` to fail and the launcher to exit by itself. */
  async failToConnect(options) {
    const launcher = this.spawn(["acp"], options);
    const error = await launcher.initialize().then(
      () => expect.unreachable(),
      (error) => error,
    );
    return { ...error, exitCode: await launcher.exited, stderr: launcher.stderr };
  }

  async hosts() {
    return JSON.parse((await this.run(["status", "--json"])).stdout).hosts;
  }

  /** The live processes that descend from this machine's launchers. */
  processes() {
    return readdirSync("/proc").flatMap((pid) => {
      try {
        const isOurs = readFileSync(`/proc/${pid}/environ`, "utf8")
          .split("\0")
          .includes(`TEST_MACHINE=${this.root}`);
        return isOurs
          ? {
              pid: Number(pid),
              command: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " "),
            }
          : [];
      } catch {
        return [];
      }
    });
  }

  /** It looks again, since a process may start another just before it dies. */
  async killAll() {
    for (const launcher of this.#launchers) launcher.child.kill("SIGKILL");
    await eventually(() => expect(this.processes().map(({ pid }) => kill(pid))).toEqual([]));
  }

  async dispose() {
    await this.killAll();
    await this.model.close();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function kill(pid, signal = "SIGKILL") {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** A launcher's process, with just enough of a client to see its exact output and how it ends. */
class Launcher {
  stdout = "";
  stderr = "";
  updates = [];
  #pending = new Map();
  #nextId = 0;
  #checker = new FrameChecker();

  constructor(child, project) {
    this.child = child;
    this.project = project;
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    createInterface({ input: child.stdout }).on("line", (line) => this.#receive(line));
    this.exited = once(child, "close").then(([code, signal]) => code ?? signal);
  }

  #receive(line) {
    // A launcher that is killed can leave half a line.
    if (this.#nextId === 0 || (this.child.killed && !this.stdout.includes(`${line}\n`))) return;
    const frame = JSON.parse(line);
    const problem = this.#checker.fromAgent(frame);
    if (problem) violations.push(`${problem}: ${line}`);
    const { id, method, params, result, error } = frame;
    if (method === "session/update") this.updates.push(params.update);
    if (method) return;
    const { resolve, reject } = this.#pending.get(id);
    this.#pending.delete(id);
    if (error) reject(error);
    else resolve(result);
  }

  request(method, params) {
    const id = this.#nextId++;
    const frame = { jsonrpc: "2.0", id, method, params };
    this.#checker.fromClient(frame);
    this.child.stdin.write(`${JSON.stringify(frame)}\n`);
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      void this.exited.then(() => reject({ unanswered: true, message: this.stderr }));
    });
  }

  initialize() {
    return this.request("initialize", {
      protocolVersion: 1,
      clientCapabilities: {},
      clientInfo: { name: "test-editor", version: "1" },
    });
  }

  newSession() {
    return this.request("session/new", { cwd: this.project, mcpServers: [] });
  }

  prompt(sessionId, text) {
    return this.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
  }

  /** Runs one turn in a new session. */
  async turn(text) {
    const { sessionId } = await this.newSession();
    return { sessionId, ...(await this.prompt(sessionId, text)) };
  }

  /** Loads a session, and returns the agent's text in it. */
  async load(sessionId) {
    this.updates = [];
    await this.request("session/load", { sessionId, cwd: this.project, mcpServers: [] });
    return this.text;
  }

  get text() {
    return this.updates
      .map((update) => (update.sessionUpdate === "agent_message_chunk" ? update.content.text : ""))
      .join("");
  }

  leave() {
    this.child.stdin.end();
    return this.exited;
  }
}
