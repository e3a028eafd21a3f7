import type { CommandTable, Flag } from "../generated/command.gen.ts";
import { loadTables, type Table } from "../lib/table.ts";
import { loadSettings } from "./settings.ts";

export interface Command extends CommandTable {
  /** The flags of its settings, by flag name. */
  settingFlags: Record<string, Flag & { key: string }>;
}

export function loadCommands(): Command[] {
  return loadTables<CommandTable>("schemas/cli/*.yaml").map((table) => ({
    ...table.data,
    settingFlags: Object.fromEntries(
      (table.data.settings ?? []).map((key, i) => settingFlag(table, key, i)),
    ),
  }));
}

function settingFlag(table: Table<CommandTable>, key: string, index: number) {
  const row = loadSettings().data[key];
  if (!row?.flag) {
    return table.fail(["settings", index], `${key} has no flag in schemas/config.yaml`);
  }
  if (table.data.flags?.[row.flag]) {
    table.fail(["flags", row.flag], `--${row.flag} belongs to the setting ${key}`);
  }
  const flag: Flag = {
    summary: row.summary,
    type: row.schema.type === "boolean" ? "boolean" : "string",
    choices: row.schema.enum as string[] | undefined,
    ...(row.schema.type === "array" && { multiple: true }),
  };
  return [row.flag, { ...flag, key }] as const;
}
