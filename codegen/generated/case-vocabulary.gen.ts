// Generated from schemas/meta/case-vocabulary.schema.json by `npm run generate`. Do not edit.

export interface Vocabulary {
  actions: {
    [k: string]: Action;
  };
  /**
   * The fields of a view.
   */
  shows: {
    [k: string]: string;
  };
  /**
   * How a client advertises each, beyond schemas/acp/capabilities.yaml.
   */
  capabilities: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * The result of each request that a case does not answer itself.
   */
  usual: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * `ready` follows `connected`.
   */
  openings: {
    [k: string]: {
      [k: string]: unknown;
    }[];
  };
}
export interface Action {
  summary: string;
  fields?: string[];
  /**
   * How a method's example becomes a case. Fields are taken from the example, and `$<field>` stands for one.
   */
  case?: {
    method: string;
    rule: string;
    from?: "nothing" | "connected";
    before?: {
      [k: string]: unknown;
    }[];
    /**
     * Params that are expected besides the fields.
     */
    with?: {
      [k: string]: unknown;
    };
    /**
     * Errors that leave what the user wanted, which a client need not show.
     */
    harmless?: string[];
    /**
     * Replaces fields of the usual result.
     */
    result?: {
      [k: string]: unknown;
    };
    after?: {
      [k: string]: unknown;
    }[];
  };
}
/**
 * What a driver can be told to do and asked to report, and what all cases share. Steps are checked against cases.schema.json.
 */
export interface CaseVocabularyTable {
  /**
   * What the first word of a case's `rule` stands for.
   */
  rules: {
    [k: string]: string;
  };
  acp: Vocabulary;
  mcp: Vocabulary;
}
