import type { McpClientsTable } from "../generated/mcp-clients.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { loadTable } from "../lib/table.ts";

const FROM = "schemas/mcp/shared/clients.yaml";

export async function emit(): Promise<Output[]> {
  const { clients, otherwise } = loadTable<McpClientsTable>(FROM).data;
  const rows = [...clients, otherwise].map(({ summary: _summary, ...row }) => row);
  return [
    await sourceFile("src/generated/mcp/clients.gen.ts", FROM, (source) => {
      source.add([
        "export interface ClientLimits { name?: string; from_version?: string; wait_seconds: number; result_bytes?: number }",
        `/** The last row has no name, and stands for every other client. */\nexport const CLIENT_LIMITS: ClientLimits[] = ${literal(rows)};`,
      ]);
    }),
  ];
}
