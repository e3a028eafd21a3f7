// Generated from schemas/meta/stored.schema.json by `npm run generate`. Do not edit.

/**
 * One format that the bridge stores, or that its processes exchange. Every later release must read it: add optional fields, or raise the version and migrate.
 */
export interface StoredTable {
  summary: string;
  /**
   * Where it is, under `$DSH_HOME/bridge`. `wire` for a message.
   */
  path: string;
  /**
   * A JSON file has it in the field `version`, which `schema` leaves out. Other files have it in their name.
   */
  version: number;
  /**
   * A JSON Schema. Unknown fields are accepted.
   */
  schema: {
    [k: string]: unknown;
  };
  /**
   * Parts that `schema` refers to. Each becomes a named type.
   */
  $defs?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * Must pass the schema.
   */
  example: unknown;
}
