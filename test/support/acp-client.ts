import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { mergeDeep } from "../../codegen/lib/values.ts";
import { FrameChecker } from "../../src/commands/contract/frame-checker.ts";
import { CAPABILITY_DECLARATIONS } from "../../src/generated/acp/capabilities.gen.ts";
import { afterTest, violations } from "./checks.ts";
import { transcriptOf } from "./transcript.ts";

export const declare = (capabilities) =>
  mergeDeep([{}, ...capabilities.map((name) => CAPABILITY_DECLARATIONS[name])]);

export const pick = (optionId) => ({ outcome: { outcome: "selected", optionId } });

/** A bare JSON-RPC client, so that tests see exactly what is on the wire. It checks every frame. */
export class AcpClient {
  frames = [];
  stderr = "";
  /** Answers the agent's requests, by method. */
  handlers = { "session/request_permission": () => pick("reject_once") };

  #checker = new FrameChecker();
  #events = new EventEmitter().setMaxListeners(0);
  #nextId = 1;

  constructor([command, ...args], options) {
    this.process = spawn(command, args, options);
    this.exited = once(this.process, "close").then(([code, signal]) => code ?? signal);
    this.process.stdin.on("error", () => {});
    this.process.stderr.on("data", (chunk) => (this.stderr += chunk));
    createInterface({ input: this.process.stdout }).on("line", (line) => this.#receive(line));
    afterTest(() => this.close());
  }

  send(frame) {
    this.#checker.fromClient(frame);
    this.write(`${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`);
  }

  /** Tells the frame check about a request that the test writes by hand. */
  expect(frame) {
    this.#checker.fromClient(frame);
  }

  write(text) {
    this.process.stdin.write(text);
  }

  notify(method, params) {
    this.send({ method, params });
  }

  /** Resolves to the whole response frame. */
  call(method, params, id = this.#nextId++) {
    const response = this.next((frame) => frame.id === id && !frame.method);
    this.send({ id, method, params });
    return response;
  }

  /** Resolves to the result, or rejects with the error's `code`, `message` and `data`. */
  async request(method, params) {
    const { result, error } = await this.call(method, params);
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  }

  /** The next frame that matches. */
  next(matches) {
    return new Promise((resolve, reject) => {
      const listener = (frame) => {
        if (!matches(frame)) return;
        this.#events.off("frame", listener);
        resolve(frame);
      };
      this.#events.on("frame", listener);
      this.exited.then((end) => reject(new Error(`The agent ended with ${end}: ${this.stderr}`)));
    });
  }

  requestsOf(method) {
    return this.frames.filter((frame) => frame.method === method).map(({ params }) => params);
  }

  initialize(capabilities = []) {
    const clientInfo = { name: "test-client", version: "1" };
    return this.request("initialize", {
      protocolVersion: 1,
      clientCapabilities: declare(capabilities),
      clientInfo,
    });
  }

  async newSession(params) {
    const response = await this.request("session/new", { mcpServers: [], ...params });
    return new AcpSession(this, { id: response.sessionId, cwd: params.cwd }, response);
  }

  /** Opens another client's session with `session/load`, `session/resume` or `session/fork`. */
  async open({ id, cwd }, method = "session/load", params = {}) {
    const response = await this.request(method, { sessionId: id, cwd, mcpServers: [], ...params });
    return new AcpSession(this, { id: response.sessionId ?? id, cwd }, response);
  }

  /** Closes stdin, as an editor does, and resolves to the exit code. */
  close() {
    this.process.stdout.resume();
    this.process.stdin.end();
    return this.exited;
  }

  #receive(line) {
    let frame;
    try {
      frame = JSON.parse(line);
    } catch {
      // A launcher that a test has killed may stop in the middle of a frame.
      if (!this.process.killed) violations.push(`not a frame on stdout: ${line.slice(0, 200)}`);
      return;
    }
    const problem = this.#checker.fromAgent(frame);
    if (problem) violations.push(`${problem}: ${line.slice(0, 400)}`);
    this.frames.push(frame);
    if (frame.method && "id" in frame) void this.#answer(frame);
    this.#events.emit("frame", frame);
  }

  async #answer({ id, method, params }) {
    const handler = this.handlers[method];
    this.send(
      handler
        ? { id, result: await handler(params) }
        : { id, error: { code: -32601, message: "Method not found" } },
    );
  }
}

/** One session, as one client sees it. */
class AcpSession {
  constructor(client, { id, cwd }, response) {
    Object.assign(this, { client, id, cwd, response });
  }

  get updates() {
    return this.client
      .requestsOf("session/update")
      .filter(({ sessionId }) => sessionId === this.id)
      .map(({ update }) => update);
  }

  updatesOf(kind) {
    return this.updates.filter(({ sessionUpdate }) => sessionUpdate === kind);
  }

  get transcript() {
    return transcriptOf(this.updates);
  }

  /** The cards of calls. Those that show what a command changed are only in `transcript`. */
  get cards() {
    return this.transcript.filter(
      ({ role, toolCallId }) => role === "tool" && !/:changes/.test(toolCallId),
    );
  }

  get text() {
    return this.updatesOf("agent_message_chunk")
      .map(({ content }) => content.text)
      .join("");
  }

  get permissionRequests() {
    return this.client
      .requestsOf("session/request_permission")
      .filter(({ sessionId }) => sessionId === this.id);
  }

  request(method, params) {
    return this.client.request(method, { sessionId: this.id, ...params });
  }

  prompt(...blocks) {
    const prompt = blocks.map((block) =>
      typeof block === "string" ? { type: "text", text: block } : block,
    );
    return this.request("session/prompt", { prompt });
  }

  cancel() {
    this.client.notify("session/cancel", { sessionId: this.id });
  }

  set(configId, value) {
    return this.request("session/set_config_option", { configId, value });
  }

  /** Answers permission requests with these option ids, in turn, and then with the last. */
  answerWith(...optionIds) {
    this.client.handlers["session/request_permission"] = () =>
      pick(optionIds.length > 1 ? optionIds.shift() : optionIds[0]);
  }

  path(name) {
    return join(this.cwd, name);
  }

  write(name, content = "") {
    writeFileSync(this.path(name), content);
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }
}
