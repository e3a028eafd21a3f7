// Generated from schemas/meta/acp-methods.schema.json by `npm run generate`. Do not edit.

/**
 * Every ACP method that the bridge answers or calls.
 */
export type AcpMethodsTable = MethodRow[];

export interface Reference {
  /**
   * A definition of the pinned SDK's schema, or of extensions.yaml.
   */
  $ref: string;
}
export interface MethodExample {
  /**
   * `$session` stands for a new session's id, and `$cwd` for its folder.
   */
  params: {
    [k: string]: unknown;
  };
  result?: {
    [k: string]: unknown;
  };
}
/**
 * A row without a result is a notification.
 */
export interface MethodRow {
  method: string;
  /**
   * Who handles it.
   */
  side: "agent" | "client";
  summary: string;
  params: Reference;
  result?: Reference;
  /**
   * The part of the `initialize` result that announces this method.
   */
  advertises?: {
    [k: string]: unknown;
  };
  /**
   * The capability, from capabilities.yaml, without which it is never sent.
   */
  needs?: string;
  /**
   * Codes from schemas/errors/, beside those that any request can get.
   */
  errors?: string[];
  /**
   * @minItems 1
   */
  examples: MethodExample[];
}
