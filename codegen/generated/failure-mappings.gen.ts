// Generated from schemas/meta/failure-mappings.schema.json by `npm run generate`. Do not edit.

export interface FailureRow {
  /**
   * @minItems 1
   */
  codes?: string[];
  /**
   * A code from schemas/errors/.
   */
  error: string;
  /**
   * Follows dsh's own message.
   */
  remedy: string;
}
/**
 * The code of a failed turn, to the bridge's error.
 */
export interface FailureMappingsTable {
  failures: FailureRow[];
  otherwise: FailureRow;
}
