// Generated from schemas/cli/ by `npm run generate`. Do not edit.

import type { SettingFlags } from "../support/settings.ts";

export interface AcpOptions {
  /** Sign in instead. An editor appends this to the command that it starts the agent with. */
  action?: "login";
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
  client?: "zed" | "paseo" | "claude-code" | "cursor" | "vscode" | "codex";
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
