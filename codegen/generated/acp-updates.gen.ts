// Generated from schemas/meta/acp-updates.schema.json by `npm run generate`. Do not edit.

export interface UpdateRow {
  summary: string;
  /**
   * The capability, from capabilities.yaml, without which it is never sent.
   */
  needs?: string;
}
/**
 * The kinds of `session/update` that the bridge sends.
 */
export interface AcpUpdatesTable {
  [k: string]: UpdateRow;
}
