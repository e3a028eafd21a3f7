// Generated from schemas/meta/config.schema.json by `npm run generate`. Do not edit.

export interface SettingRow {
  summary: string;
  /**
   * launcher: read before dsh starts, so not from the profile. host: launchers that differ get separate hosts. client: applies to one launcher's sessions.
   */
  scope: "launcher" | "host" | "client";
  /**
   * The value's JSON Schema. In a flag or a variable, objects are written as JSON. A list is JSON or has commas between its items, and its flag can be repeated.
   */
  schema: {
    type: "string" | "number" | "integer" | "boolean" | "object" | "array";
    [k: string]: unknown;
  };
  default?: unknown;
  /**
   * The variables that set it. The first that is not empty wins.
   *
   * @minItems 1
   */
  env: string[];
  /**
   * Without its dashes. A boolean's flag turns it on, or off if the flag starts with `no-`.
   */
  flag?: string;
}
/**
 * Every setting, by its key. A flag beats a variable, which beats the plugin row's config, which beats the default.
 */
export interface ConfigTable {
  [k: string]: SettingRow;
}
