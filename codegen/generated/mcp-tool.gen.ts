// Generated from schemas/meta/mcp-tool.schema.json by `npm run generate`. Do not edit.

/**
 * `$session`, `$cwd`, `$workspace` and `$call` stand for a session, its folder, its workspace's id and its question's id.
 */
export interface McpExample {
  /**
   * turn: the session has written hello.txt and replied `Done.` isolated: the same, in a copy of `$cwd`. question: it is asking `colour`, Red or Blue. Otherwise it is new.
   */
  given?: "turn" | "isolated" | "question";
  arguments: {
    [k: string]: unknown;
  };
  /**
   * Some of the result's fields.
   */
  result: {
    [k: string]: unknown;
  };
}
/**
 * One MCP tool. `dsh_get_status` is handled by `getStatus` in src/handlers/mcp/tools/get-status.ts. schemas/mcp/shared/definitions.yaml explains how shapes are written.
 */
export interface McpToolTable {
  name: string;
  title: string;
  /**
   * For a model to choose the tool by.
   */
  description: string;
  /**
   * Lists the tool under `--tools essential` too, with this shorter description.
   */
  essential?: string;
  /**
   * Gives the annotations. reads: changes nothing. adds: makes something new. sets: can be repeated and undone. ends: stops or removes. runs: lets the agent act.
   */
  effect: "reads" | "adds" | "sets" | "ends" | "runs";
  input: {
    [k: string]: unknown;
  };
  output: {
    [k: string]: unknown;
  };
  /**
   * Codes of schemas/errors/, besides those that any tool can give.
   */
  errors: string[];
  /**
   * @minItems 1
   */
  examples: McpExample[];
}
