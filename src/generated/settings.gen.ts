// Generated from schemas/config.yaml by `npm run generate`. Do not edit.

export interface LauncherSettings {
  /**
   * The dsh executable to run, in place of the one that would be found.
   */
  dsh?: string;
  /**
   * Launchers share a host by default. With `--no-share` the host is private, and ends with its launcher.
   */
  share?: boolean;
  /**
   * How long dsh may take to boot.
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
}
export interface ClientSettings {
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
}
export interface Settings {
  /**
   * The dsh executable to run, in place of the one that would be found.
   */
  dsh?: string;
  /**
   * Launchers share a host by default. With `--no-share` the host is private, and ends with its launcher.
   */
  share?: boolean;
  /**
   * How long dsh may take to boot.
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
   * How long an idle session keeps its lock and its memory.
   */
  release_seconds?: number;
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
}

export type SettingKey = keyof Settings;

export const SETTING_DEFAULTS = {
  share: true,
  start_seconds: 60,
  idle_seconds: 600,
  release_seconds: 300,
  currency: "USD",
} satisfies Settings;

export const SETTINGS = {
  dsh: {
    scope: "launcher",
    type: "string",
    env: ["DSH_BRIDGE_DSH", "DSH_ACP_PASEO_DSH"],
    flag: "dsh",
  },
  share: { scope: "launcher", type: "boolean", env: ["DSH_BRIDGE_SHARE"], flag: "no-share" },
  start_seconds: { scope: "launcher", type: "number", env: ["DSH_BRIDGE_START_SECONDS"] },
  cache_dir: { scope: "launcher", type: "string", env: ["DSH_BRIDGE_CACHE_DIR"] },
  idle_seconds: { scope: "host", type: "number", env: ["DSH_BRIDGE_IDLE_SECONDS"] },
  release_seconds: { scope: "host", type: "number", env: ["DSH_BRIDGE_RELEASE_SECONDS"] },
  preset: { scope: "client", type: "string", env: ["DSH_ACP_PRESET"], flag: "preset" },
  provider: { scope: "client", type: "string", env: ["DSH_ACP_PROVIDER"], flag: "provider" },
  model: { scope: "client", type: "string", env: ["DSH_ACP_MODEL"], flag: "model" },
  permission_mode: {
    scope: "client",
    type: "string",
    env: ["DSH_PERMISSION_MODE"],
    flag: "permission-mode",
  },
  prices: { scope: "client", type: "object", env: ["DSH_BRIDGE_PRICES"] },
  currency: { scope: "client", type: "string", env: ["DSH_BRIDGE_CURRENCY"] },
} as const;
