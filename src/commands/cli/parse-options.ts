import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { BridgeError, messageOf } from "../../support/errors.ts";
import type { SettingFlags } from "../../support/settings.ts";
import type { Command, Flag } from "./command.ts";

/** Turns the words after a command's name into its generated options type. */
export function parseOptions<Options>(command: Command<Options>, args: string[]): Options {
  try {
    return parse(command, args) as Options;
  } catch (error) {
    const [cause] = messageOf(error).split(/\.\s/);
    throw new BridgeError(
      "invalid_usage",
      `${cause}. See \`dsh-bridge ${command.words.join(" ")} --help\`.`,
    );
  }
}

function parse(command: Command<never>, args: string[]): Record<string, unknown> {
  const { trailing } = command;
  const end = trailing && args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArgs({
    args: args.slice(0, end),
    options: parserConfig(command),
    allowPositionals: true,
  });
  const options: Record<string, unknown> = {};

  for (const { name, field, required, choices } of command.arguments) {
    const value = positionals.shift();
    if (value !== undefined) options[field] = choose(name, value, choices);
    else if (required) throw new Error(`<${name}> is missing`);
  }
  if (positionals.length > 0) {
    const hint = trailing ? `: put -- before the ${trailing.name}` : "";
    throw new Error(`Unexpected argument '${positionals[0]}'${hint}`);
  }

  if (trailing) {
    const words = args.slice(end + 1);
    if (trailing.required && words.length === 0) {
      throw new Error(`-- <${trailing.name}> is missing`);
    }
    options[trailing.field] = words;
  }

  for (const [name, flag] of Object.entries(command.flags)) {
    const given = [values[name] ?? []].flat().map((value) => flagValue(name, flag, value));
    const fallback = flag.type === "boolean" ? false : flag.default;
    options[flag.field] = flag.multiple ? given : (given[0] ?? fallback);
  }

  const settings: SettingFlags = {};
  for (const [name, { key, type, multiple }] of Object.entries(command.settingFlags)) {
    if (!(name in values)) continue;
    const value = type === "boolean" ? !name.startsWith("no-") : values[name];
    settings[key] = multiple ? JSON.stringify(value) : String(value);
  }
  return { ...options, settings };
}

function parserConfig({ flags, settingFlags }: Command<never>): ParseArgsOptionsConfig {
  const all: Record<string, Omit<Flag, "field">> = { ...flags, ...settingFlags };
  return Object.fromEntries(
    Object.entries(all).map(([name, { type, short, multiple = false }]) => [
      name,
      { type: type === "boolean" ? type : "string", multiple, ...(short && { short }) },
    ]),
  );
}

function flagValue(name: string, flag: Flag, value: string | boolean): unknown {
  if (typeof value === "boolean") return value;
  if (flag.type !== "number") return choose(`--${name}`, value, flag.choices);
  if (value.trim() === "" || !Number.isFinite(Number(value))) {
    throw new Error(`--${name} must be a number`);
  }
  return Number(value);
}

function choose(subject: string, value: string, choices: string[] | undefined): string {
  if (choices && !choices.includes(value)) {
    throw new Error(`${subject} must be one of: ${choices.join(", ")}`);
  }
  return value;
}
