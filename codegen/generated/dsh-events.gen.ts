// Generated from schemas/meta/dsh-events.schema.json by `npm run generate`. Do not edit.

export interface EventRow {
  summary: string;
  /**
   * `log`: dsh stores it. `bus`: dsh emits it and src/dsh translates it. `bridge`: made by the bridge.
   */
  origin: "log" | "bus" | "bridge";
  /**
   * The fields that the bridge reads, as JSON Schema.
   */
  data: {
    [k: string]: unknown;
  };
}
/**
 * The events that make up a session's feed.
 */
export interface DshEventsTable {
  definitions: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  events: {
    [k: string]: EventRow;
  };
}
