import { stringify } from "yaml";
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
  fence,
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
      "Put flags and variables in your client's entry for dsh. In either, objects and arrays are written as JSON.",
      [
        "The file applies to every client. It is `~/.dsh/profiles/dsh-bridge/cordis.patch.yml`, part of ",
        link("the profile", "/hosts.md#the-profile"),
        ". Write the row `id: dsh-bridge` once, with all your settings under its `config`.",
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

/** A value to show in the examples, other than the default where the schema offers one. */
function exampleOf({ schema, default: preset }: SettingRow): unknown {
  const offered =
    schema.type === "boolean" ? [true, false] : (schema.examples ?? schema.enum ?? []);
  return (offered as unknown[]).find((candidate) => candidate !== preset) ?? preset;
}

function entry(key: string, row: SettingRow) {
  const { summary, scope, schema, env, flag, default: preset } = row;
  const commands = loadCommands().filter(({ settings }) => settings?.includes(key));
  const example = exampleOf(row) ?? "…";
  const isInFile = scope !== "launcher";
  return blocks(
    heading(3, key),
    summary,
    list([
      sentences(strong("Value:"), [fields.typeOf(schema), "."], limitsOf(schema)),
      preset !== undefined && sentences(strong("Default:"), value(preset)),
      sentences(
        strong("Flag:"),
        flag ? code(`--${flag}`) : "There is none.",
        flag &&
          commands.length > 0 && ["of ", commas(commands.map(({ name }) => commandLink(name)))],
      ),
      sentences(strong("Variable:"), [
        alternatives(env.map(code)),
        ", as in ",
        code(`${env[0]}=${typeof example === "string" ? example : JSON.stringify(example)}`),
      ]),
      sentences(
        strong("File:"),
        isInFile ? code("cordis.patch.yml") : "There is none, since it is read before dsh starts.",
      ),
    ]),
    isInFile && fence("yaml", stringify([{ id: "dsh-bridge", config: { [key]: example } }])),
    fields.table(schema),
  );
}
