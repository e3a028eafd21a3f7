import { spawn } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { Readable, Writable } from "node:stream";
import { Thread } from "./thread.mjs";

/**
 * An editor with no window. `sdk` has `info`, `capabilities`, and `connect(editor, output, input)`, which
 * gives `request`, `notify` and `closed`, so that whatever is on the wire goes through the SDK under test.
 */
export class Editor {
  view = { connection: "starting" };
  threads = new Map();

  constructor(sdk, { command: [program, ...args], cwd }) {
    this.setup = { cwd, mcpServers: [] };
    this.process = spawn(program, args, { cwd, stdio: ["pipe", "pipe", "inherit"] });
    this.agent = sdk.connect(
      this,
      Writable.toWeb(this.process.stdin),
      Readable.toWeb(this.process.stdout),
    );
    this.agent.closed.then(() => (this.view.connection = "closed"));
    this.act("initialize", {
      protocolVersion: 1,
      clientInfo: sdk.info,
      clientCapabilities: sdk.capabilities,
    });
  }

  act(action, fields) {
    this[action](fields).catch((error) => (this.view.error = error.message));
  }

  look({ sessionId }) {
    return { ...this.view, ...this.thread(sessionId).look() };
  }

  stop() {
    this.process.kill();
  }

  /** Updates may come before the response that names their session. */
  thread(sessionId) {
    if (!this.threads.has(sessionId)) this.threads.set(sessionId, new Thread());
    return this.threads.get(sessionId);
  }

  onUpdate({ sessionId, update }) {
    this.thread(sessionId).apply(update);
  }

  /** Shows a request in `permissions` or `forms` until the user answers it or the agent withdraws it. */
  onRequest(list, params, signal) {
    const open = this.thread(params.sessionId)[list];
    return new Promise((resolve, reject) => {
      const request = { params, resolve };
      open.push(request);
      signal?.addEventListener("abort", () => {
        if (open.includes(request)) open.splice(open.indexOf(request), 1);
        reject(signal.reason);
      });
    });
  }

  async onRead({ path, line, limit }) {
    const lines = (await readFile(path, "utf8")).split(/(?<=\n)/).slice((line ?? 1) - 1);
    return { content: lines.slice(0, limit ?? undefined).join("") };
  }

  async onWrite({ path, content }) {
    await writeFile(path, content);
    return {};
  }

  /** An editor has no button for what the agent does not advertise. */
  async request(method, params) {
    const { loadSession, auth, sessionCapabilities = {} } = this.offers.agentCapabilities ?? {};
    const offered = {
      "session/load": loadSession,
      "session/set_title": sessionCapabilities.title,
      "_session/steering": this.offers._meta?.steering?.supported,
      "auth/status": auth?.status,
      logout: auth?.logout,
    };
    for (const name of ["resume", "fork", "list", "close", "delete"]) {
      offered[`session/${name}`] = sessionCapabilities[name];
    }
    if (method in offered && !offered[method]) throw new Error(`The agent has no ${method}.`);
    return this.agent.request(method, params);
  }

  async open(method, fields) {
    const response = await this.request(method, { ...this.setup, ...fields });
    const thread = this.thread(response.sessionId ?? fields.sessionId);
    thread.setPickers(response);
    thread.view.turn = "idle";
  }

  async initialize(params) {
    this.offers = await this.agent.request("initialize", params);
    if (this.offers.protocolVersion === params.protocolVersion) this.view.connection = "ready";
    else this.stop();
  }

  // The user's actions.

  new(fields) {
    return this.open("session/new", fields);
  }

  load(fields) {
    this.threads.delete(fields.sessionId);
    return this.open("session/load", fields);
  }

  resume(fields) {
    return this.open("session/resume", fields);
  }

  fork(fields) {
    return this.open("session/fork", fields);
  }

  async prompt({ sessionId, text }) {
    const thread = this.thread(sessionId);
    thread.addText("user", "prompts", text);
    thread.view.turn = "running";
    try {
      const { stopReason } = await this.request("session/prompt", {
        sessionId,
        prompt: [{ type: "text", text }],
      });
      thread.view.turn = stopReason;
    } catch (error) {
      thread.view.turn = "failed";
      throw error;
    }
  }

  steer({ sessionId, text }) {
    return this.request("_session/steering", { sessionId, prompt: [{ type: "text", text }] });
  }

  async cancel({ sessionId }) {
    await this.agent.notify("session/cancel", { sessionId });
    for (const { resolve } of this.thread(sessionId).permissions.splice(0)) {
      resolve({ outcome: { outcome: "cancelled" } });
    }
  }

  async choose({ sessionId, optionId }) {
    this.thread(sessionId)
      .permissions.shift()
      .resolve({ outcome: { outcome: "selected", optionId } });
  }

  async submit({ sessionId, content }) {
    this.thread(sessionId).forms.shift().resolve({ action: "accept", content });
  }

  async decline({ sessionId }) {
    this.thread(sessionId).forms.shift().resolve({ action: "decline" });
  }

  async list({ cursor }) {
    const { sessions, nextCursor } = await this.request("session/list", { cursor });
    this.view.history = [
      ...(cursor ? this.view.history : []),
      ...sessions.map(({ title }) => title),
    ];
    if (nextCursor) await this.list({ cursor: nextCursor });
  }

  rename(fields) {
    return this.request("session/set_title", fields);
  }

  close(fields) {
    return this.request("session/close", fields);
  }

  delete(fields) {
    return this.request("session/delete", fields);
  }

  async set_option(fields) {
    this.thread(fields.sessionId).setPickers(
      await this.request("session/set_config_option", fields),
    );
  }

  async set_mode(fields) {
    await this.request("session/set_mode", fields);
    this.thread(fields.sessionId).view.mode = fields.modeId;
  }

  async set_model(fields) {
    await this.request("session/set_model", fields);
    this.thread(fields.sessionId).view.model = fields.modelId;
  }

  sign_in(fields) {
    return this.request("authenticate", fields);
  }

  sign_out() {
    return this.request("logout", {});
  }

  async account() {
    this.view.account = (await this.request("auth/status", {})).state;
  }
}
