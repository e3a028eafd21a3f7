import type { Argument, Flag } from "../generated/command.gen.ts";
import type { Command } from "../model/commands.ts";

const WIDTH = 100;
const HELP_ROW = ["-h, --help", "Show this help."] as const;

type Row = readonly [term: string, text: string];

export function overviewHelp(commands: Command[]): string {
  return [
    "Usage: dsh-bridge <command> [flags]",
    section(
      "Commands",
      commands.map(({ name, summary }) => [name, summary]),
    ),
    section("Flags", [HELP_ROW, ["-v, --version", "Show the version."]]),
    "Run `dsh-bridge <command> --help` for a command's flags.",
  ].join("\n\n");
}

export function commandHelp(command: Command): string {
  const { name, summary, description, arguments: leading = [], trailing } = command;
  const usage = [
    `Usage: dsh-bridge ${name}`,
    ...leading.map((row) => bracket(row, row.name)),
    "[flags]",
  ];
  if (trailing) usage.push(bracket(trailing, `${trailing.name}...`, "-- "));
  const allArguments = trailing ? [...leading, trailing] : leading;
  const flags = Object.entries({ ...command.flags, ...command.settingFlags });
  return [
    usage.join(" "),
    wrap(summary),
    description && wrap(description),
    allArguments.length > 0 &&
      section(
        "Arguments",
        allArguments.map((row) => [row.name, explain(row)]),
      ),
    section("Flags", [...flags.map(flagRow), HELP_ROW]),
  ]
    .filter(Boolean)
    .join("\n\n");
}

const bracket = ({ required }: Argument, name: string, prefix = "") =>
  required ? `${prefix}<${name}>` : `[${prefix}${name}]`;

export function flagRow([name, flag]: [string, Flag]): Row {
  const short = flag.short ? `-${flag.short}, ` : "";
  const value = flag.type === "boolean" ? "" : ` <${flag.value ?? "value"}>`;
  return [`${short}--${name}${value}`, explain(flag)];
}

export function explain(row: Pick<Flag, "summary" | "choices" | "default" | "multiple">): string {
  return [
    row.summary,
    row.choices && `One of: ${row.choices.join(", ")}.`,
    row.default !== undefined && `Default: ${row.default}.`,
    row.multiple && "May be repeated.",
  ]
    .filter(Boolean)
    .join(" ");
}

function section(title: string, rows: Row[]): string {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  return [
    `${title}:`,
    ...rows.map(([term, text]) => `  ${term}`.padEnd(indent) + wrap(text, indent)),
  ].join("\n");
}

function wrap(text: string, indent = 0): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.join(`\n${" ".repeat(indent)}`);
}
