// Generated from schemas/config.yaml by `npm run generate`. Do not edit.

export interface LauncherSettings {
  /**
   * The dsh executable to run, in place of the one that would be found, or `pinned` for the one that dsh-bridge installs.
   */
  dsh?: string;
  /**
   * Folders to search after PATH, for a client that is started without your shell's. They are separated as in PATH.
   */
  extra_path?: string;
  /**
   * Names of further variables that a plugin of yours reads inside dsh, separated by commas. Clients that differ in one get separate hosts.
   */
  host_variables?: string;
  /**
   * Launchers share a host by default. With `--no-share` the host is private, and ends with its launcher.
   */
  share?: boolean;
  /**
   * Join the dsh that you run with this profile, such as web or desktop, and start no host.
   */
  profile?: string;
  /**
   * How long dsh may take to boot. The whole trial of an untested dsh gets a quarter of it.
   */
  start_seconds?: number;
  /**
   * Holds the pinned runtime and compiled code. By default, dsh-bridge in the user's cache folder.
   */
  cache_dir?: string;
}
export interface HostSettings {
  /**
   * How long a shared host stays after its last client has gone.
   */
  idle_seconds?: number;
  /**
   * How long an idle session keeps its lock and its memory.
   */
  release_seconds?: number;
  /**
   * How long the copies behind diffs and undo are kept.
   */
  checkpoint_days?: number;
  /**
   * How much room those copies may take, for all sessions together. The oldest go first.
   */
  checkpoint_megabytes?: number;
}
export interface ClientSettings {
  /**
   * Whether a session's turn and background jobs go on when an editor closes it. For editors that close a thread when you switch to another.
   */
  keep_running?: boolean;
  /**
   * The agent reads unsaved text and edits through the editor, if the editor offers that. With `--no-editor-buffers` it works on the disk alone.
   */
  editor_buffers?: boolean;
  /**
   * How long the editor may take to give or to save a file, before the disk is used in its place.
   */
  editor_seconds?: number;
  /**
   * The dsh preset of new sessions, such as standard, ptc or minimal.
   */
  preset?: string;
  /**
   * The provider of new sessions.
   */
  provider?: string;
  /**
   * The model of new sessions.
   */
  model?: string;
  /**
   * The mode of new sessions.
   */
  permission_mode?: "read-only" | "ask" | "workspace-write" | "danger-full-access" | "plan";
  /**
   * Folders that the agent may write in besides its workspace, such as a build tool's cache. Each is absolute, or starts with `~`.
   */
  writable_folders?: string[];
  /**
   * Variables that commands get although they hold secrets.
   */
  pass_env?: string[];
  /**
   * Prices per million tokens, by `model` or `provider/model`. Cost is reported only for these.
   */
  prices?: {
    [k: string]: {
      input: number;
      output: number;
      cache_read?: number;
      cache_write?: number;
    };
  };
  /**
   * The ISO 4217 code of the currency that the prices are in.
   */
  currency?: string;
  /**
   * How long the model may send nothing before an editor is told that dsh is still waiting.
   */
  silence_seconds?: number;
  /**
   * The most that work begun over MCP may do, in any session and whoever approves.
   */
  max_permission?: "read-only" | "workspace-write" | "danger-full-access";
  /**
   * The most requests to the model that one message from an MCP client or from `run` may take, subagents included.
   */
  max_steps?: number;
  /**
   * The most tokens that one message from an MCP client or from `run` may take, subagents included.
   */
  max_tokens?: number;
  /**
   * The most seconds that one message from an MCP client or from `run` may take, subagents included.
   */
  max_seconds?: number;
  /**
   * The most that one message from an MCP client or from `run` may cost, subagents included. It needs `prices`.
   */
  max_cost?: number;
  /**
   * The tools that an MCP client is shown. `essential` is a short list with short results, which costs the calling agent far fewer tokens.
   */
  tools?: "all" | "essential";
  /**
   * Folders that an MCP caller may work in besides its client's project. Each is absolute, or starts with `~`.
   */
  allow_roots?: string[];
  /**
   * How long the person at an MCP client has to approve an action or a plan.
   */
  approval_seconds?: number;
  /**
   * Whether an MCP client's turns are cancelled when it goes.
   */
  auto_stop_owned_sessions?: boolean;
  /**
   * How long an HTTP client may have no request or stream open before it counts as gone. 0 is for ever.
   */
  client_lease_seconds?: number;
  /**
   * How long an HTTP client that dropped a request or its stream has to come back.
   */
  client_disconnect_grace_seconds?: number;
  /**
   * The loopback port of `mcp --http`. By default the last one used, and 0 picks a new one.
   */
  port?: number;
  /**
   * The URL path of MCP over HTTP.
   */
  path?: string;
  /**
   * The bearer token of MCP over HTTP, in place of the generated one.
   */
  token?: string;
  /**
   * Where the HTTP address is published. By default, mcp-bridge-endpoint.json in DSH_HOME, where a relative path also starts.
   */
  endpoint_file?: string;
}
export interface Settings {
  /**
   * The dsh executable to run, in place of the one that would be found, or `pinned` for the one that dsh-bridge installs.
   */
  dsh?: string;
  /**
   * Folders to search after PATH, for a client that is started without your shell's. They are separated as in PATH.
   */
  extra_path?: string;
  /**
   * Names of further variables that a plugin of yours reads inside dsh, separated by commas. Clients that differ in one get separate hosts.
   */
  host_variables?: string;
  /**
   * Launchers share a host by default. With `--no-share` the host is private, and ends with its launcher.
   */
  share?: boolean;
  /**
   * Join the dsh that you run with this profile, such as web or desktop, and start no host.
   */
  profile?: string;
  /**
   * How long dsh may take to boot. The whole trial of an untested dsh gets a quarter of it.
   */
  start_seconds?: number;
  /**
   * Holds the pinned runtime and compiled code. By default, dsh-bridge in the user's cache folder.
   */
  cache_dir?: string;
  /**
   * How long a shared host stays after its last client has gone.
   */
  idle_seconds?: number;
  /**
   * Whether a session's turn and background jobs go on when an editor closes it. For editors that close a thread when you switch to another.
   */
  keep_running?: boolean;
  /**
   * How long an idle session keeps its lock and its memory.
   */
  release_seconds?: number;
  /**
   * How long the copies behind diffs and undo are kept.
   */
  checkpoint_days?: number;
  /**
   * How much room those copies may take, for all sessions together. The oldest go first.
   */
  checkpoint_megabytes?: number;
  /**
   * The agent reads unsaved text and edits through the editor, if the editor offers that. With `--no-editor-buffers` it works on the disk alone.
   */
  editor_buffers?: boolean;
  /**
   * How long the editor may take to give or to save a file, before the disk is used in its place.
   */
  editor_seconds?: number;
  /**
   * The dsh preset of new sessions, such as standard, ptc or minimal.
   */
  preset?: string;
  /**
   * The provider of new sessions.
   */
  provider?: string;
  /**
   * The model of new sessions.
   */
  model?: string;
  /**
   * The mode of new sessions.
   */
  permission_mode?: "read-only" | "ask" | "workspace-write" | "danger-full-access" | "plan";
  /**
   * Folders that the agent may write in besides its workspace, such as a build tool's cache. Each is absolute, or starts with `~`.
   */
  writable_folders?: string[];
  /**
   * Variables that commands get although they hold secrets.
   */
  pass_env?: string[];
  /**
   * Prices per million tokens, by `model` or `provider/model`. Cost is reported only for these.
   */
  prices?: {
    [k: string]: {
      input: number;
      output: number;
      cache_read?: number;
      cache_write?: number;
    };
  };
  /**
   * The ISO 4217 code of the currency that the prices are in.
   */
  currency?: string;
  /**
   * How long the model may send nothing before an editor is told that dsh is still waiting.
   */
  silence_seconds?: number;
  /**
   * The most that work begun over MCP may do, in any session and whoever approves.
   */
  max_permission?: "read-only" | "workspace-write" | "danger-full-access";
  /**
   * The most requests to the model that one message from an MCP client or from `run` may take, subagents included.
   */
  max_steps?: number;
  /**
   * The most tokens that one message from an MCP client or from `run` may take, subagents included.
   */
  max_tokens?: number;
  /**
   * The most seconds that one message from an MCP client or from `run` may take, subagents included.
   */
  max_seconds?: number;
  /**
   * The most that one message from an MCP client or from `run` may cost, subagents included. It needs `prices`.
   */
  max_cost?: number;
  /**
   * The tools that an MCP client is shown. `essential` is a short list with short results, which costs the calling agent far fewer tokens.
   */
  tools?: "all" | "essential";
  /**
   * Folders that an MCP caller may work in besides its client's project. Each is absolute, or starts with `~`.
   */
  allow_roots?: string[];
  /**
   * How long the person at an MCP client has to approve an action or a plan.
   */
  approval_seconds?: number;
  /**
   * Whether an MCP client's turns are cancelled when it goes.
   */
  auto_stop_owned_sessions?: boolean;
  /**
   * How long an HTTP client may have no request or stream open before it counts as gone. 0 is for ever.
   */
  client_lease_seconds?: number;
  /**
   * How long an HTTP client that dropped a request or its stream has to come back.
   */
  client_disconnect_grace_seconds?: number;
  /**
   * The loopback port of `mcp --http`. By default the last one used, and 0 picks a new one.
   */
  port?: number;
  /**
   * The URL path of MCP over HTTP.
   */
  path?: string;
  /**
   * The bearer token of MCP over HTTP, in place of the generated one.
   */
  token?: string;
  /**
   * Where the HTTP address is published. By default, mcp-bridge-endpoint.json in DSH_HOME, where a relative path also starts.
   */
  endpoint_file?: string;
}

export type SettingKey = keyof Settings;

export const SETTING_DEFAULTS = {
  share: true,
  start_seconds: 60,
  idle_seconds: 600,
  keep_running: false,
  release_seconds: 300,
  checkpoint_days: 30,
  checkpoint_megabytes: 2048,
  editor_buffers: true,
  editor_seconds: 15,
  currency: "USD",
  silence_seconds: 30,
  max_permission: "workspace-write",
  tools: "all",
  approval_seconds: 120,
  auto_stop_owned_sessions: true,
  client_lease_seconds: 120,
  client_disconnect_grace_seconds: 30,
  path: "/mcp",
} satisfies Settings;

export const SETTINGS = {
  dsh: {
    scope: "launcher",
    type: "string",
    env: ["DSH_BRIDGE_DSH", "DSH_ACP_PASEO_DSH"],
    flag: "dsh",
  },
  extra_path: { scope: "launcher", type: "string", env: ["DSH_BRIDGE_EXTRA_PATH"] },
  host_variables: { scope: "launcher", type: "string", env: ["DSH_BRIDGE_HOST_VARIABLES"] },
  share: { scope: "launcher", type: "boolean", env: ["DSH_BRIDGE_SHARE"], flag: "no-share" },
  profile: { scope: "launcher", type: "string", env: ["DSH_BRIDGE_PROFILE"], flag: "profile" },
  start_seconds: { scope: "launcher", type: "number", env: ["DSH_BRIDGE_START_SECONDS"] },
  cache_dir: { scope: "launcher", type: "string", env: ["DSH_BRIDGE_CACHE_DIR"] },
  idle_seconds: { scope: "host", type: "number", env: ["DSH_BRIDGE_IDLE_SECONDS"] },
  keep_running: { scope: "client", type: "boolean", env: ["DSH_BRIDGE_KEEP_RUNNING"] },
  release_seconds: { scope: "host", type: "number", env: ["DSH_BRIDGE_RELEASE_SECONDS"] },
  checkpoint_days: { scope: "host", type: "number", env: ["DSH_BRIDGE_CHECKPOINT_DAYS"] },
  checkpoint_megabytes: { scope: "host", type: "number", env: ["DSH_BRIDGE_CHECKPOINT_MEGABYTES"] },
  editor_buffers: {
    scope: "client",
    type: "boolean",
    env: ["DSH_BRIDGE_EDITOR_BUFFERS"],
    flag: "no-editor-buffers",
  },
  editor_seconds: { scope: "client", type: "number", env: ["DSH_BRIDGE_EDITOR_SECONDS"] },
  preset: { scope: "client", type: "string", env: ["DSH_ACP_PRESET"], flag: "preset" },
  provider: { scope: "client", type: "string", env: ["DSH_ACP_PROVIDER"], flag: "provider" },
  model: { scope: "client", type: "string", env: ["DSH_ACP_MODEL"], flag: "model" },
  permission_mode: {
    scope: "client",
    type: "string",
    env: ["DSH_PERMISSION_MODE"],
    flag: "permission-mode",
  },
  writable_folders: {
    scope: "client",
    type: "array",
    env: ["DSH_BRIDGE_WRITABLE_FOLDERS"],
    flag: "writable-folder",
  },
  pass_env: { scope: "client", type: "array", env: ["DSH_BRIDGE_PASS_ENV"], flag: "pass-env" },
  prices: { scope: "client", type: "object", env: ["DSH_BRIDGE_PRICES"] },
  currency: { scope: "client", type: "string", env: ["DSH_BRIDGE_CURRENCY"] },
  silence_seconds: { scope: "client", type: "number", env: ["DSH_BRIDGE_SILENCE_SECONDS"] },
  max_permission: {
    scope: "client",
    type: "string",
    env: ["DSH_BRIDGE_MAX_PERMISSION"],
    flag: "max-permission",
  },
  max_steps: { scope: "client", type: "integer", env: ["DSH_BRIDGE_MAX_STEPS"], flag: "max-steps" },
  max_tokens: {
    scope: "client",
    type: "integer",
    env: ["DSH_BRIDGE_MAX_TOKENS"],
    flag: "max-tokens",
  },
  max_seconds: {
    scope: "client",
    type: "number",
    env: ["DSH_BRIDGE_MAX_SECONDS"],
    flag: "max-seconds",
  },
  max_cost: { scope: "client", type: "number", env: ["DSH_BRIDGE_MAX_COST"], flag: "max-cost" },
  tools: { scope: "client", type: "string", env: ["DSH_BRIDGE_TOOLS"], flag: "tools" },
  allow_roots: {
    scope: "client",
    type: "array",
    env: ["DSH_BRIDGE_ALLOW_ROOTS"],
    flag: "allow-root",
  },
  approval_seconds: { scope: "client", type: "number", env: ["DSH_BRIDGE_APPROVAL_SECONDS"] },
  auto_stop_owned_sessions: {
    scope: "client",
    type: "boolean",
    env: ["DSH_BRIDGE_AUTO_STOP_OWNED_SESSIONS"],
  },
  client_lease_seconds: {
    scope: "client",
    type: "number",
    env: ["DSH_BRIDGE_CLIENT_LEASE_SECONDS"],
  },
  client_disconnect_grace_seconds: {
    scope: "client",
    type: "number",
    env: ["DSH_BRIDGE_CLIENT_DISCONNECT_GRACE_SECONDS"],
  },
  port: { scope: "client", type: "integer", env: ["DSH_BRIDGE_PORT"], flag: "port" },
  path: { scope: "client", type: "string", env: ["DSH_BRIDGE_PATH"] },
  token: { scope: "client", type: "string", env: ["DSH_BRIDGE_TOKEN"] },
  endpoint_file: { scope: "client", type: "string", env: ["DSH_BRIDGE_ENDPOINT_FILE"] },
} as const;
