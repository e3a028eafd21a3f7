// A user's shell with the real Claude Code, Codex and opencode on PATH, a git repository, and
// scripted models for dsh and for the clients.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { privateRig, scratchFolder, writeFiles } from "../../support/rig.ts";
import { CallerModel } from "./caller-model.ts";

/** How to run each client once without a person, on the model at `url`. The keys are `setup`'s. */
const HEADLESS = {
  "claude-code": (url, prompt) => ({
    argv: ["claude", "-p", prompt, "--permission-mode", "default", "--allowedTools", "mcp__dsh"],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "sk-ant-scripted-caller",
      // Otherwise its model must search for a tool before it can call it.
      ENABLE_TOOL_SEARCH: "false",
    },
  }),
  codex: (url, prompt) => ({
    argv: [
      ["codex", "exec", prompt],
      ...[
        'model="scripted"',
        'model_provider="scripted"',
        `model_providers.scripted={name="Scripted",base_url="${url}/v1",wire_api="responses",env_key="CALLER_API_KEY"}`,
        'mcp_servers.dsh.default_tools_approval_mode="approve"',
      ].map((setting) => ["-c", setting]),
    ].flat(),
    env: { CALLER_API_KEY: "sk-scripted-caller" },
  }),
  opencode: (url, prompt) => ({
    argv: ["opencode", "run", prompt],
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        autoupdate: false,
        model: "anthropic/scripted",
        provider: {
          anthropic: {
            options: { baseURL: `${url}/v1`, apiKey: "sk-ant-scripted-caller" },
            models: { scripted: { tool_call: true } },
          },
        },
      }),
    },
  }),
};

export const CLIENT_IDS = Object.keys(HEADLESS);

const NO_CALLING_HOME = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  npm_config_offline: "true",
};

/** `files` are committed in the project. `rig.model` is dsh's model. It all ends with the test. */
export async function newShell({ files = { "README.md": "A project.\n" }, env, rig } = {}) {
  const clients = process.env.DSH_BRIDGE_TEST_CLIENTS;
  if (!clients) throw new Error("Run this with scripts/test-heavy, which installs the clients.");
  rig ??= await privateRig();
  Object.assign(rig.env, NO_CALLING_HOME, { PATH: clients + delimiter + rig.env.PATH }, env);
  return new Shell(rig, files);
}

class Shell {
  constructor(rig, files) {
    this.rig = rig;
    this.project = scratchFolder(files);
    writeFiles(rig.home, { ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n" });
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) this.git(...args);
  }

  git(...args) {
    const options = { cwd: this.project, env: this.rig.env, encoding: "utf8", stdio: "pipe" };
    return execFileSync("git", args, options);
  }

  read(name) {
    const file = join(this.project, name);
    return existsSync(file) ? readFileSync(file, "utf8") : undefined;
  }

  async setUp(client) {
    const { code, stdout, stderr } = await this.rig.run(["setup", client, "--yes"]);
    if (code !== 0) throw new Error(`setup ${client} failed: ${stdout}${stderr}`);
  }

  async hosts() {
    return JSON.parse((await this.rig.run(["status", "--json"])).stdout).hosts;
  }

  /** Runs the client to its end, with `plan` as its model: see `CallerModel`. */
  async run(client, plan, { prompt = "Hand the task to dsh.", env: extra } = {}) {
    const model = await CallerModel.start(plan);
    const { argv, env } = HEADLESS[client](model.url, prompt);
    const running = promisify(execFile)(argv[0], argv.slice(1), {
      cwd: this.project,
      env: { ...this.rig.env, PWD: this.project, ...env, ...extra },
    });
    running.child.stdin.end();
    try {
      return { ...(await Promise.race([running, model.failed])), requests: model.requests };
    } finally {
      running.child.kill();
      model.close();
    }
  }
}

/** The structured result in what a client showed its model. Codex puts a heading before it. */
export const resultIn = (text) =>
  JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
