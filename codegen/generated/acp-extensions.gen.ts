// Generated from schemas/meta/acp-extensions.schema.json by `npm run generate`. Do not edit.

/**
 * What the bridge adds to the SDK's schema.
 */
export interface AcpExtensionsTable {
  /**
   * New definitions, as JSON Schema.
   */
  definitions: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * Optional fields added to, or narrowed in, the SDK's definitions.
   */
  fields: {
    [k: string]: {
      [k: string]: {
        [k: string]: unknown;
      };
    };
  };
}
