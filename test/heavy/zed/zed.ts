import { spawn } from "node:child_process";
import { globSync, mkdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Desktop, end } from "./desktop.ts";
import { until } from "./until.ts";
import { Wire } from "./wire.ts";

const SETTINGS = {
  telemetry: { diagnostics: false, metrics: false },
  auto_update: false,
  auto_install_extensions: { html: false },
  enable_language_server: false,
  languages: { Markdown: { prettier: { allowed: false } } },
  session: { trust_all_worktrees: true },
  // Every frame is drawn on the CPU.
  cursor_blink: false,
  agent: { default_width: 760, notify_when_agent_waiting: "never" },
};

/** A draft that tells the previous thread's composer from the new one's. */
const LEFT_BEHIND = "previous thread";
const COMPOSER = "AcpThread > Editor";
const IN_PANE = "Pane > Editor";
const REVIEW = "AgentDiff > Editor";

const sequence = (...actions) => ["action::Sequence", actions];
const COPY_DRAFT = sequence("editor::SelectAll", "editor::Copy", "editor::MoveToEnd");

/** A key does nothing outside its context, so it is safe to press until Zed has got there. */
const keysFor = (agentName) => ({
  newThread: ["F1", ["agent::NewExternalAgentThread", { agent: { custom: { name: agentName } } }]],
  focusThread: ["F2", "agent::ToggleFocus", "!MessageEditor"],
  paste: ["F3", sequence("editor::SelectAll", "editor::Paste", COPY_DRAFT), COMPOSER],
  copyDraft: ["F4", COPY_DRAFT, COMPOSER],
  send: ["F12", "agent::Chat", COMPOSER],
  allow: ["F5", "agent::AllowOnce"],
  allowAlways: ["F6", "agent::AllowAlways"],
  reject: ["F7", "agent::RejectOnce"],
  history: ["F8", "agent::OpenHistory"],
  openEntry: ["F9", "menu::Confirm", "ThreadHistory > Editor"],
  openMarkdown: ["F10", "agent::OpenActiveThreadAsMarkdown"],
  takeMarkdown: [
    "F11",
    sequence("editor::SelectAll", "editor::Copy", [
      "pane::CloseActiveItem",
      { save_intent: "skip" },
    ]),
    IN_PANE,
  ],
  focusFile: ["F1", ["workspace::ActivatePane", 0], undefined, "alt"],
  copyFile: [
    "F2",
    sequence("editor::SelectAll", "editor::Copy", "editor::MoveToEnd"),
    IN_PANE,
    "alt",
  ],
  pasteFile: ["F3", sequence("editor::SelectAll", "editor::Paste", COPY_DRAFT), IN_PANE, "alt"],
  review: ["F4", "agent::OpenAgentDiff", COMPOSER, "alt"],
  copyReview: ["F5", COPY_DRAFT, REVIEW, "alt"],
  rejectFirst: [
    "F6",
    sequence("editor::MoveToBeginning", "editor::GoToHunk", "agent::Reject"),
    REVIEW,
    "alt",
  ],
});

/** Real Zed on a virtual screen. Run it through scripts/test-heavy. */
export class Zed {
  /** Zed's own log. */
  log = "";
  #keys;
  #process;

  /**
   * Opens `project`, and its files in `open`, for a user whose home is `home`. `agent` is any
   * `{ command, args, env }`, and its traffic is in `wire`. Without one, the home's own settings
   * must have an agent called `name`.
   */
  static async start({ home, project, open = [], agent, name = "dsh", env, settings, screen }) {
    const addresses = Object.values(networkInterfaces()).flat();
    if (!process.env.DSH_BRIDGE_TEST_ZED || addresses.some(({ internal }) => !internal)) {
      throw new Error("Start Zed through scripts/test-heavy, which keeps it on loopback.");
    }

    const zed = new Zed();
    zed.wire = new Wire(join(home, "wire.jsonl"));
    zed.#keys = keysFor(name);
    const servers = agent && { [name]: { type: "custom", ...zed.wire.tapped(agent) } };
    zed.#configure(home, { ...SETTINGS, agent_servers: servers, ...settings });
    zed.desktop = await Desktop.start(screen ?? { width: 1200, height: 1000 });
    try {
      await zed.#launch(home, [project, ...open.map((file) => join(project, file))], env);
    } catch (error) {
      await zed.close();
      throw new Error(`Zed did not start:\n${zed.log}`, { cause: error });
    }
    return zed;
  }

  /** Resolves once the thread takes a prompt. */
  async newThread() {
    await this.startThread();
    await this.#copy("the new thread", ["focusThread", "copyDraft"], {
      accepts: (text) => text !== LEFT_BEHIND,
    });
  }

  /** The same without the wait, for an agent that may not get as far as a thread. */
  async startThread() {
    await this.desktop.writeClipboard(LEFT_BEHIND);
    await this.#press("focusThread", "paste", "newThread");
  }

  /** Replaces the text in the composer. */
  async draft(text) {
    await this.#copy("the composer", ["focusThread", "paste"], {
      offer: text,
      accepts: (copied) => copied === text,
    });
  }

  /** Sends a prompt, and does not wait for the turn. */
  async prompt(text) {
    await this.draft(text);
    await this.#press("send");
  }

  /** These three wait for a permission request, answer it, and give the request with its response. */
  allow() {
    return this.#decide("allow");
  }

  allowAlways() {
    return this.#decide("allowAlways");
  }

  reject() {
    return this.#decide("reject");
  }

  async cancel() {
    await this.#press("focusThread");
    await this.desktop.press("Escape");
  }

  /** Replaces the text of the open file, and does not save it. */
  async retype(text) {
    await this.#copy("the open file", ["focusFile", "pasteFile"], {
      offer: text,
      accepts: (copied) => copied === text,
    });
  }

  /** Waits until the open file shows this text. */
  async shows(text) {
    await this.#copy(`"${text}" in the open file`, ["focusFile", "copyFile"], {
      accepts: (copied) => copied.includes(text),
    });
  }

  /** Opens the pane in which the agent's edits are kept or rejected, and gives its text. */
  openReview() {
    return this.#copy("the review pane", ["focusThread", "review", "copyReview"]);
  }

  /** In the review pane. */
  rejectFirstHunk() {
    return this.#press("rejectFirst");
  }

  openHistory() {
    return this.#press("focusThread", "history");
  }

  /** Opens the newest thread in the history, and gives the response to `session/load`. */
  async reopenThread() {
    const loads = this.wire.calls("session/load").length;
    await this.openHistory();
    await until("session/load", async () => {
      await this.#press("openEntry");
      await sleep(500);
      return this.wire.calls("session/load")[loads];
    });
    return this.wire.response("session/load", loads);
  }

  /**
   * Zed's own rendering of the thread: messages, tool titles, statuses, diffs and terminal output.
   * Zed trails the wire, so name the last text that it must have caught up with.
   */
  markdown(latest = "") {
    return until(`"${latest}" in the thread`, async () => {
      await this.#press("focusThread", "openMarkdown");
      const thread = await this.#copy("the thread as Markdown", ["takeMarkdown"]);
      return thread.startsWith("## ") && thread.includes(latest) && thread;
    });
  }

  /** The lines of Zed's log that say it dropped something from the agent. */
  get complaints() {
    return this.log.match(/^.*failed to (decode|handle notification|parse incoming).*$/gm) ?? [];
  }

  screenshot(file) {
    return this.desktop.screenshot(file);
  }

  async close() {
    await end(this.#process, "SIGKILL");
    await this.desktop.close();
  }

  /** Zed reads global_settings.json beneath settings.json, which stays the user's. */
  #configure(home, settings) {
    const folder = join(home, ".config", "zed");
    const keymap = Object.values(this.#keys).map(([key, action, context, modifier = "ctrl"]) => ({
      context,
      bindings: { [`${modifier}-shift-${key.toLowerCase()}`]: action },
    }));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "global_settings.json"), JSON.stringify(settings));
    writeFileSync(join(folder, "keymap.json"), JSON.stringify(keymap));
  }

  async #launch(home, paths, env) {
    const runtime = join(home, ".run");
    mkdirSync(runtime, { recursive: true, mode: 0o700 });
    this.#process = spawn(process.env.DSH_BRIDGE_TEST_ZED, paths, {
      stdio: ["ignore", "pipe", "pipe"],
      env: {
        ...this.desktop.env,
        HOME: home,
        XDG_RUNTIME_DIR: runtime,
        ZED_ALLOW_ROOT: "true",
        ZED_ALLOW_EMULATED_GPU: "1",
        VK_DRIVER_FILES: globSync("/usr/share/vulkan/icd.d/lvp_icd*.json").join(":"),
        ...env,
      },
    });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.on("data", (chunk) => (this.log += chunk));
    }
    await this.desktop.show(this.#process.pid);
    // Keys are lost until the agent panel has loaded, with a thread of Zed's own agent.
    await this.draft(LEFT_BEHIND);
  }

  #press(...names) {
    const keys = names.map((name) => this.#keys[name]);
    return this.desktop.press(
      ...keys.map(([key, , , modifier = "ctrl"]) => `${modifier}+shift+${key}`),
    );
  }

  /** Presses keys until they make Zed copy something acceptable. Zed tells us nothing otherwise. */
  async #copy(what, keys, { offer, accepts = () => true } = {}) {
    // Keys that Zed has not read yet may still paste, so the clipboard keeps its text by default.
    const text = offer ?? (await this.desktop.readClipboard());
    let hasCopied = await this.desktop.writeClipboard(text);
    const { copied } = await until(what, async () => {
      await this.#press(...keys);
      for (let i = 0; i < 20 && !hasCopied(); i++) await sleep(100);
      const copied = hasCopied() ? await this.desktop.readClipboard() : undefined;
      if (copied === undefined) return undefined;
      if (accepts(copied)) return { copied };
      hasCopied = await this.desktop.writeClipboard(text);
    });
    return copied;
  }

  async #decide(name) {
    const requests = () => this.wire.calls("session/request_permission");
    await until("a permission request", () => requests().some(({ response }) => !response));
    const index = requests().findIndex(({ response }) => !response);
    await until("Zed's answer", async () => {
      await this.#press("focusThread", name);
      await sleep(1000);
      return requests()[index].response;
    });
    // A repeated key that Zed has yet to read would answer the next request too.
    await this.#copy("Zed to read its keys", ["focusThread", "copyDraft"]);
    return requests()[index];
  }
}
