// Generated from schemas/meta/acp-declined.schema.json by `npm run generate`. Do not edit.

/**
 * The parts of stable ACP that the bridge does not use. Each stable method and update of the pinned SDK must have a row here, in methods.yaml or in updates.yaml.
 */
export type AcpDeclinedTable = DeclinedRow[];

export interface DeclinedRow {
  /**
   * Methods, or kinds of update.
   *
   * @minItems 1
   */
  names: string[];
  reason: string;
}
