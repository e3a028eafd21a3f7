// Generated from schemas/meta/ending-mappings.schema.json by `npm run generate`. Do not edit.

export interface EndingRow {
  summary: string;
  /**
   * ACP's stop reason. Without one, the prompt gets an error.
   */
  stopReason?: string;
  outcome: "success" | "failure" | "stopped" | "incomplete";
}
/**
 * How a turn ended, to what each protocol reports.
 */
export interface EndingMappingsTable {
  endings: {
    [k: string]: EndingRow;
  };
  otherwise: EndingRow;
}
