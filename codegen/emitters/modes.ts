import type { ModesTable } from "../generated/modes.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, textFile } from "../lib/source.ts";
import { loadTable } from "../lib/table.ts";
import { loadSettings } from "../model/settings.ts";

export async function emit(): Promise<Output[]> {
  const table = loadTable<ModesTable>("schemas/modes.yaml");
  const ids = Object.keys(table.data);
  for (const [id, { calls, widerAccess, refusal }] of Object.entries(table.data)) {
    if ([...Object.values(calls), widerAccess].includes("refuse") !== (refusal !== undefined)) {
      table.fail([id], "give a refusal if, and only if, a rule is `refuse`");
    }
  }
  const settings = loadSettings();
  if (String(settings.data.permission_mode?.schema.enum) !== String(ids)) {
    settings.fail(["permission_mode", "schema"], `list the modes: ${ids.join(", ")}`);
  }
  const text = [
    `export type ModeId = ${ids.map(literal).join(" | ")};`,
    `export const MODES = ${literal(table.data)} as const;`,
  ];
  return [await textFile("src/generated/modes.gen.ts", table.file, text.join("\n\n"))];
}
