import type { ConfigTable } from "../generated/config.gen.ts";
import type { ModesTable } from "../generated/modes.gen.ts";
import { loadTable, type Table } from "../lib/table.ts";

export function loadSettings(): Table<ConfigTable> {
  const table = loadTable<ConfigTable>("schemas/config.yaml");
  const modes = loadTable<ModesTable>("schemas/modes.yaml").data;
  table.data.permission_mode!.schema.enum = Object.keys(modes);
  const taken = new Set<string>();
  for (const [key, { env, flag }] of Object.entries(table.data)) {
    for (const name of flag ? [...env, `--${flag}`] : env) {
      if (taken.has(name)) table.fail([key], `${name} already belongs to another setting`);
      taken.add(name);
    }
  }
  return table;
}
