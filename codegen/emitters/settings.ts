import { mapValues, type Schema } from "../lib/json-schema.ts";
import type { Output } from "../lib/output.ts";
import { literal, textFile } from "../lib/source.ts";
import { typesOf } from "../lib/types.ts";
import { Validators } from "../lib/validators.ts";
import { loadSettings } from "../model/settings.ts";

const TYPES = "src/generated/settings.gen.ts";

export async function emit(): Promise<Output[]> {
  const table = loadSettings();
  const rows = Object.entries(table.data);
  const objectOf = (...scopes: string[]): Schema => ({
    type: "object",
    additionalProperties: false,
    properties: Object.fromEntries(
      rows
        .filter(([, { scope }]) => scopes.includes(scope))
        .map(([key, { schema, summary }]) => [key, { ...schema, description: summary }]),
    ),
  });
  const definitions = {
    LauncherSettings: objectOf("launcher"),
    HostSettings: objectOf("host"),
    ClientSettings: objectOf("client"),
    Settings: objectOf("launcher", "host", "client"),
  };
  const validators = new Validators(definitions);

  const defaults = Object.fromEntries(rows.map(([key, row]) => [key, row.default]));
  for (const [key, value] of Object.entries(defaults)) {
    table.check([key, "default"], { [key]: value }, validators.of("Settings"));
  }
  const sources = mapValues(table.data, ({ scope, schema, env, flag }) => ({
    scope,
    type: schema.type,
    env,
    flag,
  }));

  const text = [
    await typesOf(definitions),
    "export type SettingKey = keyof Settings;",
    `export const SETTING_DEFAULTS = ${literal(defaults)} satisfies Settings;`,
    `export const SETTINGS = ${literal(sources)} as const;`,
  ];
  const checks = { isSettings: "Settings" };
  return [
    await textFile(TYPES, table.file, text.join("\n\n")),
    ...(await validators.files(
      "src/generated/settings-validators",
      table.file,
      checks,
      `/${TYPES}`,
    )),
  ];
}
