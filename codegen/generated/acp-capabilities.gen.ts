// Generated from schemas/meta/acp-capabilities.schema.json by `npm run generate`. Do not edit.

export interface CapabilityRow {
  summary: string;
  /**
   * The `clientCapabilities` that declare it: one path, ending in `true` or `{}`.
   */
  declared: {
    [k: string]: unknown;
  };
  /**
   * What other clients get.
   */
  fallback: string;
}
/**
 * What a client can declare in `initialize`, under the names that the tables and handlers use.
 */
export interface AcpCapabilitiesTable {
  [k: string]: CapabilityRow;
}
