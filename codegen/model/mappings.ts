import type { EndingMappingsTable } from "../generated/ending-mappings.gen.ts";
import type { FailureMappingsTable } from "../generated/failure-mappings.gen.ts";
import type { ToolMappingsTable, ToolRow } from "../generated/tool-mappings.gen.ts";
import type { UpdateMappingRow } from "../generated/update-mappings.gen.ts";
import { loadTable, type Path } from "../lib/table.ts";
import { checkCapability, closedValidator, updateKinds } from "./acp.ts";
import { checkErrorCode } from "./errors.ts";
import { dataType, events, eventValidators, mappingTable } from "./events.ts";

// It is loaded with the events, since a row may bring one.
export { mappingTable };
export const toolTable = loadTable<ToolMappingsTable>("schemas/mappings/tools.yaml");
export const endingTable = loadTable<EndingMappingsTable>("schemas/mappings/endings.yaml");
export const failureTable = loadTable<FailureMappingsTable>("schemas/mappings/failures.yaml");

function checkUpdateRow(row: UpdateMappingRow, i: number): void {
  checkCapability(mappingTable, [i, "needs"], row.needs);
  row.examples.forEach(({ capabilities = [], given = [], data, updates }, j) => {
    const at = [i, "examples", j];
    for (const name of capabilities) checkCapability(mappingTable, [...at, "capabilities"], name);
    given.forEach((event, k) => {
      if (!(event.type in events)) {
        mappingTable.fail([...at, "given", k], `${event.type} is not an event`);
      }
      mappingTable.check(
        [...at, "given", k, "data"],
        event.data,
        eventValidators.of(dataType(event.type)),
      );
    });
    mappingTable.check([...at, "data"], data, eventValidators.of(dataType(row.event)));
    updates.forEach((update, k) => {
      mappingTable.check([...at, "updates", k], update, closedValidator("SessionUpdate"));
      if (String(update.sessionUpdate) in updateKinds) return;
      mappingTable.fail(
        [...at, "updates", k],
        `${update.sessionUpdate} is not in schemas/acp/updates.yaml`,
      );
    });
  });
}

mappingTable.data.forEach(checkUpdateRow);

function checkToolRow({ kind, examples }: ToolRow, at: Path): void {
  const update = { sessionUpdate: "tool_call", toolCallId: "c1", title: "", kind };
  toolTable.check(at, update, closedValidator("SessionUpdate"));
  examples.forEach(({ card }, i) => {
    toolTable.check(
      [...at, "examples", i, "card"],
      { ...update, ...card },
      closedValidator("SessionUpdate"),
    );
  });
}

const toolNames = new Set<string>();
toolTable.data.tools.forEach((row, i) => {
  checkToolRow(row, ["tools", i]);
  for (const name of row.names ?? toolTable.fail(["tools", i], "the row needs `names`")) {
    if (toolNames.has(name)) {
      toolTable.fail(["tools", i, "names"], `unused row: ${name} already has one`);
    }
    toolNames.add(name);
  }
});
checkToolRow(toolTable.data.otherwise, ["otherwise"]);
toolTable.data.otherwise.examples.forEach(({ name }, i) => {
  if (!name) toolTable.fail(["otherwise", "examples", i], "the example needs a tool's `name`");
});

for (const [kind, { stopReason }] of Object.entries(endingTable.data.endings)) {
  if (!stopReason) continue;
  endingTable.check(["endings", kind], { stopReason }, closedValidator("PromptResponse"));
}
const failureCodes = new Set<string>();
failureTable.data.failures.forEach(({ codes, error }, i) => {
  checkErrorCode(failureTable, ["failures", i, "error"], error);
  for (const code of codes ?? failureTable.fail(["failures", i], "the row needs `codes`")) {
    if (failureCodes.has(code)) {
      failureTable.fail(["failures", i], `unused row: ${code} already has one`);
    }
    failureCodes.add(code);
  }
});
checkErrorCode(failureTable, ["otherwise", "error"], failureTable.data.otherwise.error);
