import meta from "../../../schemas/meta/config.schema.json" with { type: "json" };
import type { SettingRow } from "../../generated/config.gen.ts";
import { loadCommands } from "../../model/commands.ts";
import { loadSettings } from "../../model/settings.ts";
import { Fields, limitsOf } from "../lib/fields.ts";
import { legend } from "../lib/legend.ts";
import { commandLink, PATHS } from "../lib/links.ts";
import {
  alternatives,
  blocks,
  code,
  commas,
  heading,
  link,
  list,
  sentences,
  strong,
  value,
} from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const columns = meta.$defs.SettingRow.properties;
const fields = new Fields({ marks: "required" });

export function settingsPage(): Page {
  const { data, file } = loadSettings();
  return {
    path: PATHS.settings,
    title: "Settings",
    summary: meta.description,
    source: file,
    body: [
      [
        "The plugin's row is in ",
        link("the profile", "/hosts.md#the-profile"),
        ". In a flag or a variable, objects and arrays are written as JSON.",
      ],
      ...Object.entries(legend(columns.scope)).flatMap(([scope, meaning]) => [
        heading(2, `Scope: ${scope}`),
        meaning.replace(/^./, (first) => first.toUpperCase()),
        ...Object.entries(data)
          .filter(([, row]) => row.scope === scope)
          .map(([key, row]) => entry(key, row)),
      ]),
    ],
  };
}

function entry(key: string, { summary, schema, env, flag, default: preset }: SettingRow) {
  const commands = loadCommands().filter(({ settings }) => settings?.includes(key));
  return blocks(
    heading(3, key),
    summary,
    list([
      sentences(strong("Value:"), [fields.typeOf(schema), "."], limitsOf(schema)),
      preset !== undefined && sentences(strong("Default:"), value(preset)),
      sentences(strong("Variable:"), alternatives(env.map(code))),
      flag &&
        sentences(
          strong("Flag:"),
          code(`--${flag}`),
          commands.length > 0 && ["of ", commas(commands.map(({ name }) => commandLink(name)))],
        ),
    ]),
    fields.table(schema),
  );
}
