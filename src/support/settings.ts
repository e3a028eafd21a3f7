import { isSettings } from "../generated/settings-validators.gen.js";
import {
  SETTING_DEFAULTS,
  SETTINGS,
  type ClientSettings,
  type HostSettings,
  type LauncherSettings,
  type SettingKey,
  type Settings,
} from "../generated/settings.gen.ts";
import { BridgeError } from "./errors.ts";
import { explainFailure } from "./validation.ts";

/** Settings as they were typed on the command line. */
export type SettingFlags = Partial<Record<SettingKey, string>>;

/** Each setting that has a default is present. */
export type DefaultedSettings = Settings & Required<Pick<Settings, keyof typeof SETTING_DEFAULTS>>;

interface Scopes {
  launcher: LauncherSettings;
  host: HostSettings;
  client: ClientSettings;
}

const KEYS = Object.keys(SETTINGS) as SettingKey[];
const BOOLEANS: Record<string, boolean> = { true: true, 1: true, false: false, 0: false };

export const SETTING_VARIABLES: string[] = KEYS.flatMap((key) => SETTINGS[key].env);

/** What flags and variables set. Defaults come last, in the host, after the profile has had its say. */
export function readSettings(flags: SettingFlags, env: NodeJS.ProcessEnv): Settings {
  const settings: Settings = {};
  for (const key of KEYS) {
    const row: { type: string; env: readonly string[]; flag?: string } = SETTINGS[key];
    const variable = row.env.find((name) => env[name]);
    const text = flags[key] ?? (variable && env[variable]);
    if (text === undefined) continue;
    const source = key in flags ? `--${row.flag}` : variable!;
    Object.assign(settings, checkSettings({ [key]: parseValue(text, row.type) }, source));
  }
  return settings;
}

/** The `config` of the plugin's row in a dsh profile. */
export function readPluginConfig(config: unknown): Settings {
  const source = "The config of the dsh-bridge row in cordis.patch.yml";
  const settings = checkSettings(config ?? {}, source);
  const [early] = Object.keys(inScope("launcher", settings)) as SettingKey[];
  if (early === undefined) return settings;
  throw new BridgeError(
    "invalid_setting",
    `${source} sets ${early}, which is needed before dsh starts. Set ${SETTINGS[early].env[0]} instead.`,
  );
}

export const withDefaults = (settings: Settings): DefaultedSettings => ({
  ...SETTING_DEFAULTS,
  ...settings,
});

export function inScope<Scope extends keyof Scopes>(
  scope: Scope,
  settings: Settings,
): Scopes[Scope] {
  return Object.fromEntries(
    Object.entries(settings).filter(([key]) => SETTINGS[key as SettingKey].scope === scope),
  );
}

function checkSettings(value: unknown, source: string): Settings {
  if (isSettings(value)) return value;
  throw new BridgeError(
    "invalid_setting",
    `${source} is not valid: ${explainFailure(isSettings, "it")}.`,
  );
}

/** Text that does not parse is kept, so that the validator says which type was expected. */
function parseValue(text: string, type: string): unknown {
  if (type === "string") return text;
  if (type === "boolean") return BOOLEANS[text.toLowerCase()] ?? text;
  if (type === "array" && !text.trimStart().startsWith("[")) return text.trim().split(/\s*,\s*/);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
