import stableSchema from "@agentclientprotocol/sdk/schema/v1/schema.json" with { type: "json" };
import type { AcpDeclinedTable } from "../generated/acp-declined.gen.ts";
import type { Definitions } from "../lib/json-schema.ts";
import { loadTable } from "../lib/table.ts";

export const declinedTable = loadTable<AcpDeclinedTable>("schemas/acp/declined.yaml");

const stable = stableSchema.$defs as unknown as Definitions;
const stableNames = [
  ...Object.values(stable).flatMap((definition) => definition["x-method"] ?? []),
  ...stable.SessionUpdate!.oneOf!.map((kind) => kind.properties!.sessionUpdate!.const),
] as string[];

/** Fails unless each stable method and update is either among `served` or declined. */
export function checkCoverage(served: string[]): void {
  const covered = new Set(served);
  declinedTable.data.forEach(({ names }, i) => {
    for (const name of names) {
      if (covered.has(name)) declinedTable.fail([i], `${name} has another row, so remove it here`);
      if (!stableNames.includes(name)) declinedTable.fail([i], `stable ACP has no ${name}`);
      covered.add(name);
    }
  });
  const missing = new Set(stableNames.filter((name) => !covered.has(name)));
  if (missing.size === 0) return;
  declinedTable.fail([], `no row serves or declines ${[...missing].join(", ")}`);
}
