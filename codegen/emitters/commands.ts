import type { Flag } from "../generated/command.gen.ts";
import { commandHelp, overviewHelp } from "../lib/help.ts";
import { mapValues } from "../lib/json-schema.ts";
import { camelCase, kebabCase, pascalCase } from "../lib/names.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, stubFile, type SourceBuilder } from "../lib/source.ts";
import { loadCommands, type Command } from "../model/commands.ts";

const FROM = "schemas/cli/";
const OPTIONS = "src/generated/command-options.gen.ts";

const optionsName = ({ name }: Command) => `${pascalCase(name)}Options`;
const handlerPath = ({ name }: Command) => `src/commands/${kebabCase(name)}.ts`;

export function emit(): Promise<Output[]> {
  const commands = loadCommands();
  return Promise.all([
    sourceFile(OPTIONS, FROM, (source) => {
      source.importTypes("/src/support/settings.ts", ["SettingFlags"]);
      source.add(commands.map(optionsType));
    }),
    sourceFile("src/generated/commands.gen.ts", FROM, (source) => {
      source.importTypes("/src/commands/cli/command.ts", ["Command"]);
      source.importTypes(`/${OPTIONS}`, commands.map(optionsName));
      source.add([
        `export const HELP = ${literal(overviewHelp(commands))};`,
        `export const COMMANDS: Command<never>[] = [${commands.map((command) => dispatchRow(source, command))}];`,
      ]);
    }),
    ...commands.map((command) =>
      stubFile(handlerPath(command), (source) => {
        source.importTypes(`/${OPTIONS}`, [optionsName(command)]);
        source.add(`export async function run(options: ${optionsName(command)}): Promise<number> {
          throw new Error("Not written yet");
        }`);
      }),
    ),
  ]);
}

function optionsType(command: Command): string {
  const field = (name: string, summary: string, isPresent: unknown, type: string) =>
    `/** ${summary} */\n${camelCase(name)}${isPresent ? "" : "?"}: ${type};`;
  const valueType = ({ choices, type = "string" }: Partial<Flag>) =>
    choices?.map(literal).join(" | ") ?? type;
  const { arguments: leading = [], flags = {}, trailing } = command;
  const fields = [
    ...leading.map((row) => field(row.name, row.summary, row.required, valueType(row))),
    ...Object.entries(flags).map(([name, flag]) =>
      flag.multiple
        ? field(name, flag.summary, true, `(${valueType(flag)})[]`)
        : field(name, flag.summary, flag.type === "boolean" || "default" in flag, valueType(flag)),
    ),
    ...(trailing ? [field(trailing.name, trailing.summary, true, "string[]")] : []),
    "settings: SettingFlags;",
  ];
  return `export interface ${optionsName(command)} {\n${fields.join("\n")}\n}`;
}

function dispatchRow(source: SourceBuilder, command: Command): string {
  const argument = ({ name, required, choices }: NonNullable<Command["trailing"]>) => ({
    name,
    field: camelCase(name),
    required,
    choices,
  });
  const row = {
    words: command.name.split(" "),
    help: commandHelp(command),
    arguments: (command.arguments ?? []).map(argument),
    trailing: command.trailing && argument(command.trailing),
    flags: mapValues(
      command.flags ?? {},
      ({ summary: _summary, value: _value, ...flag }, name) => ({
        ...flag,
        field: camelCase(name),
      }),
    ),
    settingFlags: mapValues(command.settingFlags, ({ key, type, multiple }) => ({
      key,
      type,
      multiple,
    })),
  };
  const fields = Object.entries(row).flatMap(([key, value]) =>
    value ? `${key}: ${literal(value)}` : [],
  );
  const load = `load: () => import(${literal(source.specifier(`/${handlerPath(command)}`))})`;
  return `{${[...fields, load]}} satisfies Command<${optionsName(command)}>`;
}
