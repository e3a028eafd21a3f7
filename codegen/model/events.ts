import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { DshEventsTable, EventRow } from "../generated/dsh-events.gen.ts";
import type { UpdateMappingsTable } from "../generated/update-mappings.gen.ts";
import { localizeRefs, mapValues, refName, type Definitions } from "../lib/json-schema.ts";
import { pascalCase } from "../lib/names.ts";
import { ROOT } from "../lib/output.ts";
import { loadTable, type Path, type Table } from "../lib/table.ts";
import { Validators } from "../lib/validators.ts";

const eventTable = loadTable<DshEventsTable>("schemas/dsh/events.yaml");
export const mappingTable = loadTable<UpdateMappingsTable>("schemas/mappings/updates.yaml");

export const dataType = (event: string): string => `${pascalCase(event)}Data`;

const localize = (table: Table<unknown>, at: Path, schema: Record<string, unknown>) =>
  localizeRefs(table, at, schema, (ref) => refName(ref) in eventTable.data.definitions);

/** Those of events.yaml, and those that a mapping row brings with it. */
export const events: Record<string, EventRow> = mapValues(eventTable.data.events, (row, type) => ({
  ...row,
  data: localize(eventTable, ["events", type, "data"], row.data),
}));
mappingTable.data.forEach(({ event, summary, data }, i) => {
  if (data && event in events) mappingTable.fail([i, "data"], `${event} already has a schema`);
  if (data) {
    events[event] = { summary, origin: "log", data: localize(mappingTable, [i, "data"], data) };
  }
  if (!(event in events)) {
    mappingTable.fail(
      [i, "event"],
      `${event} is not in ${eventTable.file}, so the row needs \`data\``,
    );
  }
});

export const eventDefinitions: Definitions = {
  ...mapValues(eventTable.data.definitions, (schema, name) =>
    localize(eventTable, ["definitions", name], schema),
  ),
  ...Object.fromEntries(Object.entries(events).map(([type, { data }]) => [dataType(type), data])),
};

export const eventValidators = new Validators(eventDefinitions);

export function checkEveryEventIsUsed(): void {
  const code = globSync("src/{core,dsh,handlers}/**/*.ts", { cwd: ROOT })
    .map((file) => readFileSync(join(ROOT, file), "utf8"))
    .join("\n");
  for (const type of Object.keys(eventTable.data.events)) {
    if (mappingTable.data.some(({ event }) => event === type) || code.includes(`"${type}"`)) {
      continue;
    }
    eventTable.fail(["events", type], `unused row: no mapping and no code reads ${type}`);
  }
}
