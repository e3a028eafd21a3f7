import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { parse as parseToml } from "@decimalturn/toml-patch";
import { expect, onTestFinished, test } from "vitest";
import { CLI_FILE, PACKAGE_ROOT } from "../../src/package.ts";
import { AcpClient } from "../support/acp-client.ts";
import { bash } from "../support/calls.ts";
import { scratchFolder, sharedRig, writeFiles } from "../support/rig.ts";
import { newUser } from "./user.ts";

const ZED = ".config/zed/settings.json";
const node = expect.stringMatching(/^\/.*\/node$/);

test("after `setup zed`, the entry runs a sandboxed command with a bare PATH", async () => {
  const user = newUser({ env: { DSH_BRIDGE_DSH: undefined } });
  symlinkSync(process.env.DSH_BRIDGE_DSH, join(user.bin, "dsh"));
  const first = await user.run(["setup", "zed"], {
    input: "y\n",
    node: process.env.DSH_BRIDGE_TEST_NODE20,
  });
  expect(first).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/\+ +"type": "custom".*no key.*login/s),
  });

  const { command, args, env } = JSON.parse(user.read(ZED)).agent_servers.dsh;
  const { model } = await sharedRig();
  const zed = new AcpClient([command, ...args, "--no-share"], {
    env: { HOME: user.home, PATH: "/usr/bin:/bin", ...model.env, ...env },
  });
  await zed.initialize();
  const session = await zed.newSession({ cwd: scratchFolder() });
  await session.prompt(model.script([bash("echo ran"), { text: "Hello." }]).cue);
  expect(session.text).toBe("Hello.");
  expect(session.cards).toMatchObject([{ status: "completed" }]);

  const written = statSync(join(user.home, ZED)).mtimeMs;
  await user.run(["login"], { input: "sk-stored" });
  const second = await user.run(["setup", "zed"], { node: process.env.DSH_BRIDGE_TEST_NODE20 });
  expect(second).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/already set up.*with: DeepSeek API key/s),
  });
  expect(statSync(join(user.home, ZED)).mtimeMs).toBe(written);
});

test.each([
  ["sk-typed", "The key is stored"],
  ["", "Run `dsh-bridge login`"],
])("at a terminal, setup offers sign-in, and finishes after the key %j", async (key, outcome) => {
  const { DEEPSEEK_BASE_URL } = (await sharedRig()).model.env;
  const user = newUser({ env: { DEEPSEEK_BASE_URL } });
  const inTerminal =
    "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
  const setup = spawn(
    process.env.DSH_BRIDGE_TEST_PYTHON,
    ["-c", inTerminal, process.execPath, CLI_FILE, "setup", "zed"],
    { env: user.env },
  );
  onTestFinished(() => void setup.kill());
  let shown = "";
  setup.stdout.on("data", (chunk) => (shown += chunk));
  const closed = once(setup, "close");
  for (const [prompt, answer] of [
    ["Make this change?", "y"],
    ["API key now?", "y"],
    ["api_keys", key],
  ]) {
    await expect.poll(() => shown, { timeout: 90_000 }).toContain(prompt);
    setup.stdin.write(`${answer}\r`);
  }
  expect(await closed).toEqual([0, null]);
  expect(shown).toContain(outcome);
  expect(shown).toContain("Open the agent panel");
  expect(shown).not.toContain("sk-typed");
});

test("an entry with a home of its own is told to sign in there", async () => {
  const user = newUser();
  const env = { DSH_HOME: join(user.home, "other") };
  const dsh = { command: "dsh-bridge", args: ["acp"], env };
  writeFiles(user.home, { [ZED]: JSON.stringify({ agent_servers: { dsh } }) });
  const { stdout } = await user.run(["setup", "zed", "--yes"]);
  expect(stdout).toContain(`\`dsh-bridge login\` with DSH_HOME set to ${env.DSH_HOME} `);
});

test("with no argument, every installed client is set up, and a broken file stops only its own", async () => {
  const user = newUser({
    files: {
      [ZED]: "{\n  oops\n}",
      ".paseo/config.json": '{"version": 1}',
      ".claude.json": "{}",
      ".cursor/argv.json": "",
      ".jetbrains/acp.json": "",
      ".config/Claude/config.json": "",
      ".config/opencode/opencode.jsonc": "{}",
      ".gemini/settings.json": "{}",
    },
  });
  user.addProgram("code", "exit 1");
  user.addProgram("codex", "exit 1");
  const { code, stdout, stderr } = await user.run(["setup", "--yes"]);
  expect(stdout).toContain(
    "Found Zed, Paseo, JetBrains, Claude Code, Claude Desktop, Cursor, VS Code, Codex, opencode, Gemini CLI.",
  );
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringContaining("settings.json, line 2"),
  });
  expect(user.read(ZED)).toBe("{\n  oops\n}");

  const env = expect.objectContaining({ DSH_BRIDGE_DSH: process.env.DSH_BRIDGE_DSH });
  const args = [CLI_FILE, "mcp", "--tools", "essential"];
  const server = { command: node, args, env };
  const json = (path) => JSON.parse(user.read(path));
  expect(json(".paseo/config.json")).toEqual({
    version: 1,
    agents: {
      providers: {
        dsh: { extends: "acp", label: "dsh", command: [node, CLI_FILE, "acp"], env },
      },
    },
  });
  expect(json(".claude.json")).toEqual({ mcpServers: { dsh: { type: "stdio", ...server } } });
  expect(json(".cursor/mcp.json")).toEqual({ mcpServers: { dsh: { type: "stdio", ...server } } });
  expect(json(".config/Code/User/mcp.json")).toEqual({
    servers: { dsh: { type: "stdio", ...server } },
  });
  expect(parseToml(user.read(".codex/config.toml"))).toEqual({
    mcp_servers: {
      dsh: {
        ...server,
        required: true,
        supports_parallel_tool_calls: true,
        env_vars: expect.arrayContaining([
          "DEEPSEEK_API_KEY",
          "HTTPS_PROXY",
          "DSH_TELEMETRY_DISABLED",
        ]),
      },
    },
  });
  expect(json(".jetbrains/acp.json")).toEqual({
    agent_servers: { dsh: { command: node, args: [CLI_FILE, "acp"], env } },
  });
  expect(json(".config/Claude/claude_desktop_config.json")).toEqual({
    mcpServers: { dsh: server },
  });
  expect(json(".config/opencode/opencode.jsonc")).toEqual({
    mcp: { dsh: { type: "local", command: [node, ...args], environment: env } },
  });
  expect(json(".gemini/settings.json")).toEqual({ mcpServers: { dsh: server } });
  expect(json(".gemini/settings.json").mcpServers.dsh.env.DEEPSEEK_API_KEY).toBe(
    "${DEEPSEEK_API_KEY:-}",
  );

  await user.run(["setup", "--remove"], { input: `y\ny\nn\n${"y\n".repeat(6)}` });
  expect(json(".paseo/config.json")).toEqual({ version: 1 });
  expect(json(".claude.json").mcpServers.dsh).toBeDefined();
  expect(json(".cursor/mcp.json")).toEqual({ mcpServers: {} });
  expect(user.read(".codex/config.toml").trim()).toBe("");
});

test.each([
  [["zed", "--print"], "", 0, /\+ +"command"/],
  [["zed"], "n\n", 0, /Left as it is/],
  [["zed"], "", 2, /No answer.*--yes/],
  [["zed", "--remove"], "", 0, /nothing to remove/],
  [["--remove"], "", 0, /nothing to remove/],
  [[], "", 2, /No client was found.*zed\|paseo/],
  [["emacs"], "", 2, /must be one of: zed/],
])("`setup %j` with the input %j writes nothing", async (args, input, exitCode, message) => {
  const user = newUser();
  const { code, stdout, stderr } = await user.run(["setup", ...args], { input });
  expect(stdout + stderr).toMatch(message);
  expect(code).toBe(exitCode);
  expect(readdirSync(user.home)).toEqual([]);
});

test.each([
  ["zed", "XDG_CONFIG_HOME", "zed/settings.json"],
  ["paseo", "PASEO_HOME", "config.json"],
  ["claude-code", "CLAUDE_CONFIG_DIR", ".claude.json"],
  ["codex", "CODEX_HOME", "config.toml"],
])("%s's settings follow %s", async (client, variable, file) => {
  const { stdout } = await newUser({ env: { [variable]: "/elsewhere" } }).run([
    "setup",
    client,
    "--print",
  ]);
  expect(stdout).toContain(`(/elsewhere/${file})`);
});

test("Claude Code's file is left to its own program, whose failure is reported", async () => {
  const user = newUser();
  user.addProgram(
    "claude",
    `printf '%s\\n' "$@" > "$HOME/arguments"; echo "blocked by policy" >&2; exit 1`,
  );
  const { code, stderr } = await user.run(["setup", "claude-code", "--yes"]);
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringContaining("blocked by policy"),
  });
  const words = user.read("arguments").trim().split("\n");
  expect(JSON.parse(words.pop())).toMatchObject({
    type: "stdio",
    args: [CLI_FILE, "mcp", "--tools", "essential"],
  });
  expect(words).toEqual(["mcp", "add-json", "--scope", "user", "dsh"]);
  expect(existsSync(join(user.home, ".claude.json"))).toBe(false);
});

test.each([
  ["Homebrew", "Cellar/node/24.1.0", "opt/node"],
  ["fnm", "fnm/node-versions/v24.1.0/installation", "fnm/aliases/default"],
  ["mise", "mise/installs/node/24.1.0", "mise/installs/node/24"],
])("with %s and pnpm, no path holds a version", async (_manager, versioned, link) => {
  const root = scratchFolder();
  const linkTo = (target, path) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(join(root, target), join(root, path));
  };
  mkdirSync(join(root, versioned, "bin"), { recursive: true });
  const original = realpathSync(process.env.DSH_BRIDGE_TEST_NODE20);
  cpSync(original, join(root, versioned, "bin/node"));
  // conda's Node loads its libraries from beside itself.
  symlinkSync(join(original, "../../lib"), join(root, versioned, "lib"));
  linkTo(versioned, link);
  const stored = "global/.pnpm/dsh-bridge@0.1.0/node_modules/dsh-bridge";
  cpSync(join(PACKAGE_ROOT, "dist"), join(root, stored, "dist"), { recursive: true });
  cpSync(join(PACKAGE_ROOT, "package.json"), join(root, stored, "package.json"));
  linkTo(stored, "global/node_modules/dsh-bridge");

  const { stdout } = await newUser().run(["setup", "zed", "--print"], {
    node: join(root, versioned, "bin/node"),
    cli: join(root, stored, "dist/cli.js"),
  });
  expect(stdout).toContain(`"${root}/${link}/bin/node"`);
  expect(stdout).toContain(`"${root}/global/node_modules/dsh-bridge/dist/cli.js"`);
});
