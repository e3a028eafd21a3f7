// Generated from schemas/meta/errors.schema.json by `npm run generate`. Do not edit.

export interface ErrorRow {
  summary: string;
  /**
   * The JSON-RPC error code that carries it.
   */
  rpc: -32700 | -32600 | -32601 | -32602 | -32603 | -32000 | -32002;
}
/**
 * Every error that the bridge reports, by its stable code.
 */
export interface ErrorsTable {
  [k: string]: ErrorRow;
}
