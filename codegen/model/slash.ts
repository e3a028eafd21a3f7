import { basename } from "node:path";
import type { SlashCommandTable } from "../generated/slash-command.gen.ts";
import { loadTables, type Table } from "../lib/table.ts";

export const loadSlashCommands = (): SlashCommandTable[] =>
  loadTables<SlashCommandTable>("schemas/slash/*.yaml").map(checked);

/** The source of the expression that a command's whole input must match. */
export const inputPattern = ({ input }: SlashCommandTable): string =>
  input ? `^(?:${input.pattern ?? "[^]*"})?$` : "^$";

function checked(table: Table<SlashCommandTable>): SlashCommandTable {
  const { name, examples } = table.data;
  if (basename(table.file) !== `${name}.yaml`) table.fail(["name"], `name the file ${name}.yaml`);
  const pattern = new RegExp(inputPattern(table.data));
  examples.forEach((line, i) => {
    const [first, ...input] = line.split(" ");
    if (first === `/${name}` && pattern.test(input.join(" "))) return;
    table.fail(["examples", i], `/${name} would refuse this example`);
  });
  return table.data;
}
