// Generated from schemas/meta/update-mappings.schema.json by `npm run generate`. Do not edit.

export type UpdateMappingRow = (
  | {
      emit: {} | null;
      call?: never;
    }
  | {
      emit?: never;
      /**
       * Or a hand-written function. `jobs.settleJob` is `settleJob` in src/handlers/mappings/jobs.ts.
       */
      call: string;
    }
) & {
  event: string;
  summary: string;
  /**
   * The event's schema, when no other row or code reads it and schemas/dsh/events.yaml lacks it.
   */
  data?: {
    [k: string]: unknown;
  };
  /**
   * Paths, each with the value that it must have.
   */
  when?: {
    [k: string]: string | number | boolean;
  };
  /**
   * The row applies only to clients with this capability.
   */
  needs?: string;
  /**
   * The update. `$.a.b` is a value of the event's data, `{$.a.b}` puts one into text, and `{ $each: $.list, as: ... }` maps a list.
   */
  emit?: {
    [k: string]: unknown;
  };
  /**
   * Or a hand-written function. `jobs.settleJob` is `settleJob` in src/handlers/mappings/jobs.ts.
   */
  call?: string;
  /**
   * @minItems 1
   */
  examples: UpdateExample[];
};
/**
 * Feed events to ACP updates. Every row that matches an event applies, in order.
 */
export type UpdateMappingsTable = UpdateMappingRow[];

export interface ExampleEvent {
  type: string;
  data: {
    [k: string]: unknown;
  };
}
export interface UpdateExample {
  capabilities?: string[];
  /**
   * Earlier events, whose updates are not compared.
   */
  given?: ExampleEvent[];
  data: {
    [k: string]: unknown;
  };
  /**
   * All that the event causes, in a session whose folder is `/project`.
   */
  updates: {
    [k: string]: unknown;
  }[];
}
