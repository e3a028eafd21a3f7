import { commandHelp, explain, flagRow } from "../../lib/help.ts";
import { loadCommands, type Command } from "../../model/commands.ts";
import { commandLink, PATHS, settingLink } from "../lib/links.ts";
import { blocks, code, fence, heading, sentences, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

export function cliPage(): Page {
  const commands = loadCommands();
  return {
    path: PATHS.cli,
    title: "Command line",
    summary: "The commands of `dsh-bridge`. Each takes `--help`.",
    source: "schemas/cli",
    body: [
      table(
        ["Command", "What it does"],
        commands.map(({ name, summary }) => [commandLink(name), summary]),
      ),
      ...commands.map(entry),
    ],
  };
}

function entry(command: Command) {
  const { name, summary, description, arguments: leading = [], trailing, flags = {} } = command;
  const [usage] = commandHelp(command).split("\n");
  return blocks(
    heading(2, name),
    fence("text", usage!.replace("Usage: ", "")),
    sentences(summary, description),
    table(
      ["Argument or flag", "Meaning"],
      [
        ...[leading, trailing ?? []].flat().map((row) => [code(row.name), explain(row)]),
        ...Object.entries(flags)
          .map(flagRow)
          .map(([term, text]) => [code(term), text]),
        ...Object.entries(command.settingFlags).map((flag) => {
          const [term, text] = flagRow(flag);
          return [settingLink(flag[1].key, term), text];
        }),
      ],
    ),
  );
}
