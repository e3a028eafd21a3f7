// Generated from schemas/cli/ by `npm run generate`. Do not edit.

import type { SettingFlags } from "../support/settings.ts";

export interface AcpOptions {
  /** Sign in instead. An editor appends this to the command that it starts the agent with. */
  action?: "login";
  settings: SettingFlags;
}

export interface ContractAgentOptions {
  /** Relay stdio to a running `contract run`. Drivers are given this form. */
  connect?: string;
  settings: SettingFlags;
}

export interface ContractListOptions {
  /** Print an array of the cases, with their conversations. */
  json: boolean;
  /** Print a features file with every action and view field of a protocol, explained. */
  features?: "acp" | "mcp";
  settings: SettingFlags;
}

export interface ContractRunOptions {
  /** What the driver can do and report. `contract list --features acp` prints the default. */
  features?: string;
  /** Ids of cases that still run, and have to fail. */
  knownFailures?: string;
  /** Only this case, or those under it, such as `permission`. */
  case: string[];
  /** Also run the cases that take most of a minute. */
  slow: boolean;
  /** How many drivers run at once. */
  jobs: number;
  /** How long a step may take. Starting a process gets four times that. */
  timeout: number;
  /** Write the report as one HTML file. */
  html?: string;
  /** Write the report as JUnit XML. */
  junit?: string;
  /** Write the outcomes as JSON. */
  json?: string;
  /** The command is an ACP agent, to be probed. Its model gets a few dozen short prompts. */
  agent: boolean;
  /** With --agent, also probe `logout`, and `session/delete` with a bad id. */
  destructive: boolean;
  /** The driver, or with --agent the agent. */
  command: string[];
  settings: SettingFlags;
}

export interface DemoOptions {
  settings: SettingFlags;
}

export interface DoctorOptions {
  /** Print JSON. */
  json: boolean;
  settings: SettingFlags;
}

export interface LoginOptions {
  settings: SettingFlags;
}

export interface LogoutOptions {
  settings: SettingFlags;
}

export interface McpOptions {
  /** Serve Streamable HTTP on loopback, with a token, in place of stdio. */
  http: boolean;
  settings: SettingFlags;
}

export interface SetupOptions {
  /** Without it, every client that is installed. */
  client?:
    | "zed"
    | "paseo"
    | "jetbrains"
    | "claude-code"
    | "claude-desktop"
    | "cursor"
    | "vscode"
    | "codex"
    | "opencode"
    | "gemini";
  /** Do not ask. */
  yes: boolean;
  /** Show the change and write nothing. */
  print: boolean;
  /** Take dsh out of the client's settings. */
  remove: boolean;
  settings: SettingFlags;
}

export interface StatusOptions {
  /** Print JSON. */
  json: boolean;
  settings: SettingFlags;
}

export interface StopOptions {
  /** The id of one host, as `status` shows it. Without it, all of them end. */
  host?: string;
  settings: SettingFlags;
}
