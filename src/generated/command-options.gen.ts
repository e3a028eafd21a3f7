// Generated from schemas/cli/ by `npm run generate`. Do not edit.

import type { SettingFlags } from "../support/settings.ts";

export interface AcpOptions {
  /** Sign in instead. An editor appends this to the command that it starts the agent with. */
  action?: "login";
  settings: SettingFlags;
}

export interface ApplyOptions {
  /** The id that `run` printed. */
  session: string;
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

export interface DiscardOptions {
  /** The id that `run` printed. */
  session: string;
  settings: SettingFlags;
}

export interface DoctorOptions {
  /** Print JSON. */
  json: boolean;
  /** Also try your key against DeepSeek, with a request for one token. */
  tryKey: boolean;
  settings: SettingFlags;
}

export interface LoginOptions {
  /** Try a piped key too. */
  tryKey: boolean;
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

export interface RunOptions {
  /** What dsh should do. Text on stdin is added to it, or is the task if this is left out. */
  task?: string;
  /** Run this when the work ends, and fail if it does. */
  verify?: string;
  /** How many times a failed --verify goes back to dsh. */
  retries?: number;
  /** Work in a copy of the project, for `apply` or `discard` to settle. */
  isolate: boolean;
  /** Merge an isolated task into the project if it passes. */
  apply: boolean;
  /** Continue this session. */
  session?: string;
  /** Attach a file or an image. */
  file: string[];
  /** The title of a new session. */
  title?: string;
  /** Print the answer as JSON that matches this JSON Schema. */
  outputSchema?: string;
  /** Also wait for commands that dsh left running, which otherwise are stopped. */
  waitForJobs: boolean;
  /** Print the whole result as JSON. */
  json: boolean;
  /** Show no progress. */
  quiet: boolean;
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

export interface WatchOptions {
  /** An id, as `status` shows. By default the latest session that is running, or else the latest. */
  session?: string;
  /** Stay for later messages too, until Ctrl-C. */
  follow: boolean;
  /** Print each step as a line of JSON. */
  json: boolean;
  settings: SettingFlags;
}
