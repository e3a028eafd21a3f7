import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { SetupOptions } from "../../generated/command-options.gen.ts";
import { expandTilde } from "../../support/paths.ts";
import { findProgram } from "../../support/programs.ts";
import { SECRET_NAME } from "../../support/secrets.ts";
import type { Format, Table } from "./formats/format.ts";
import { JSONC } from "./formats/jsonc.ts";
import { TOML } from "./formats/toml.ts";

export type ClientId = NonNullable<SetupOptions["client"]>;

export interface Client {
  name: string;
  protocol: "acp" | "mcp";
  /** Any of these on PATH, or under /Applications, shows that the client is installed. */
  programs: string[];
  app?: string;
  file: string;
  format: Format;
  /** The keys that lead to its table of agents or servers. */
  table: string[];
  /** What an entry needs besides its command line. */
  fields: Table;
  /** Whether `command` is a list that holds the arguments too. */
  hasCommandList?: true;
  /** Its word for `env`. */
  envField?: string;
  /** For a client that keeps variables from its servers: the fields that make it pass on these. */
  passOn?(names: string[], entry: Table): Table;
  /** A file that is only this table keeps it when it is empty. */
  keepsEmptyTable?: true;
  /** Arguments for the client's own program, where that is how the file is meant to be changed. */
  cli?: { add(name: string, entry: Table): string[]; remove(name: string): string[] };
  nextStep: string;
}

const { env, platform } = process;
const home = (...names: string[]) => join(homedir(), ...names);
const folderIn = (variable: string, ...fallback: string[]) =>
  resolve(expandTilde(env[variable] ?? "") || home(...fallback));

const xdgConfig = folderIn("XDG_CONFIG_HOME", ".config");
const roaming = folderIn("APPDATA", "AppData", "Roaming");

/** The first folder that exists, or else the first. */
const usual = (...folders: string[]) => folders.find(existsSync) ?? folders[0]!;

function zedFolder(): string {
  if (platform === "win32") return join(roaming, "Zed");
  if (platform === "darwin") return home(".config", "zed");
  return usual(join(xdgConfig, "zed"), home(".var", "app", "dev.zed.Zed", "config", "zed"));
}

/** A Paseo that uses the XDG folders leaves a marker. Every other one reads ~/.paseo once it exists. */
function paseoFolder(): string {
  const marker = join(folderIn("XDG_DATA_HOME", ".local", "share"), "paseo", ".xdg-layout");
  return !env.PASEO_HOME && existsSync(marker)
    ? join(xdgConfig, "paseo")
    : folderIn("PASEO_HOME", ".paseo");
}

const linuxOrMac = platform === "darwin" ? home("Library", "Application Support") : xdgConfig;
const appSettings = platform === "win32" ? roaming : linuxOrMac;

const vscodeFolder = () =>
  usual(join(appSettings, "Code", "User"), join(appSettings, "Code - Insiders", "User"));

/** opencode reads both, and the one with comments wins. */
function opencodeFile(): string {
  const plain = join(xdgConfig, "opencode", "opencode.json");
  return existsSync(`${plain}c`) ? `${plain}c` : plain;
}

export const CLIENTS: Record<ClientId, Client> = {
  zed: {
    name: "Zed",
    protocol: "acp",
    programs: ["zed", "zeditor", "zedit"],
    app: "Zed.app",
    file: join(zedFolder(), "settings.json"),
    format: JSONC,
    table: ["agent_servers"],
    fields: { type: "custom" },
    nextStep: "Open the agent panel, and pick dsh from the + menu.",
  },
  paseo: {
    name: "Paseo",
    protocol: "acp",
    programs: ["paseo"],
    app: "Paseo.app",
    file: join(paseoFolder(), "config.json"),
    format: JSONC,
    table: ["agents", "providers"],
    fields: { extends: "acp", label: "dsh" },
    hasCommandList: true,
    nextStep: "Run `paseo daemon reload`, and pick dsh for a new agent.",
  },
  jetbrains: {
    name: "JetBrains",
    protocol: "acp",
    programs: ["idea", "pycharm", "webstorm", "goland", "clion", "rider", "phpstorm", "rustrover"],
    app: "JetBrains Toolbox.app",
    file: home(".jetbrains", "acp.json"),
    format: JSONC,
    table: ["agent_servers"],
    fields: {},
    keepsEmptyTable: true,
    nextStep: "Open AI Chat, and pick dsh from its list of agents.",
  },
  "claude-code": {
    name: "Claude Code",
    protocol: "mcp",
    programs: ["claude"],
    file: join(folderIn("CLAUDE_CONFIG_DIR"), ".claude.json"),
    format: JSONC,
    table: ["mcpServers"],
    fields: { type: "stdio" },
    // Running sessions rewrite this file, and the program takes their lock.
    cli: {
      add: (name, entry) => ["mcp", "add-json", "--scope", "user", name, JSON.stringify(entry)],
      remove: (name) => ["mcp", "remove", "--scope", "user", name],
    },
    nextStep: "Start a new session, and ask it to hand a task to dsh.",
  },
  "claude-desktop": {
    name: "Claude Desktop",
    protocol: "mcp",
    programs: [],
    app: "Claude.app",
    file: join(appSettings, "Claude", "claude_desktop_config.json"),
    format: JSONC,
    table: ["mcpServers"],
    fields: {},
    nextStep: "Quit it and start it again, and ask it to hand a task to dsh.",
  },
  cursor: {
    name: "Cursor",
    protocol: "mcp",
    programs: ["cursor", "cursor-agent"],
    app: "Cursor.app",
    file: home(".cursor", "mcp.json"),
    format: JSONC,
    table: ["mcpServers"],
    fields: { type: "stdio" },
    keepsEmptyTable: true,
    nextStep: "Restart it, and ask its agent to hand a task to dsh.",
  },
  vscode: {
    name: "VS Code",
    protocol: "mcp",
    programs: ["code", "code-insiders"],
    app: "Visual Studio Code.app",
    file: join(vscodeFolder(), "mcp.json"),
    format: JSONC,
    table: ["servers"],
    fields: { type: "stdio" },
    keepsEmptyTable: true,
    nextStep: 'Start the server from "MCP: List Servers", and ask the chat to hand a task to dsh.',
  },
  codex: {
    name: "Codex",
    protocol: "mcp",
    programs: ["codex"],
    app: "Codex.app",
    // Not through `codex mcp add`, which replaces a whole entry, the user's timeouts included.
    file: join(folderIn("CODEX_HOME", ".codex"), "config.toml"),
    format: TOML,
    table: ["mcp_servers"],
    // Without `required` it does not wait for a server's tools before its first request.
    fields: { required: true, supports_parallel_tool_calls: true },
    passOn: (names, { env_vars = [] }) => ({ env_vars: [...new Set([env_vars, names].flat())] }),
    nextStep: "Start a new session, and ask it to hand a task to dsh.",
  },
  opencode: {
    name: "opencode",
    protocol: "mcp",
    programs: ["opencode"],
    file: opencodeFile(),
    format: JSONC,
    table: ["mcp"],
    fields: { type: "local" },
    hasCommandList: true,
    envField: "environment",
    nextStep: "Start a new session, and ask it to hand a task to dsh.",
  },
  gemini: {
    name: "Gemini CLI",
    protocol: "mcp",
    programs: ["gemini"],
    file: join(folderIn("GEMINI_CLI_HOME"), ".gemini", "settings.json"),
    format: JSONC,
    table: ["mcpServers"],
    fields: {},
    // It withholds what is named like a secret, but fills in a reference as it reads its settings.
    passOn(names, entry) {
      const secrets = names.filter((name) => SECRET_NAME.test(name));
      const references = Object.fromEntries(secrets.map((name) => [name, `\${${name}:-}`]));
      return { env: { ...references, ...(entry.env as Table | undefined) } };
    },
    nextStep: "Start a new session in a folder that you trust, and ask it to hand a task to dsh.",
  },
};

export const CLIENT_IDS = Object.keys(CLIENTS) as ClientId[];

export function isInstalled({ programs, app, file }: Client): boolean {
  const traces = [file, dirname(file)].filter((path) => path !== homedir());
  if (app && platform === "darwin") {
    traces.push(join("/Applications", app), home("Applications", app));
  }
  return traces.some(existsSync) || programs.some((program) => findProgram(program, env));
}
