// Generated from schemas/meta/mcp-clients.schema.json by `npm run generate`. Do not edit.

export interface ClientLimits {
  /**
   * The name in its `clientInfo`.
   */
  name?: string;
  from_version?: string;
  summary: string;
  /**
   * The default of `timeout_seconds`.
   */
  wait_seconds: number;
  /**
   * The most JSON in one result.
   */
  result_bytes?: number;
}
/**
 * How long MCP clients wait for a tool call, and how much of its result they keep. The first row that matches holds.
 */
export interface McpClientsTable {
  otherwise: ClientLimits;
  clients: ClientLimits[];
}
