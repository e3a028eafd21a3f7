// Generated from schemas/meta/tool-mappings.schema.json by `npm run generate`. Do not edit.

export interface ToolExample {
  /**
   * The tool. Without it, the example runs for each of the row's tools.
   */
  name?: string;
  args: {
    [k: string]: unknown;
  };
  /**
   * Fields of the `tool_call` update, in a session whose folder is `/project`.
   */
  card: {
    [k: string]: unknown;
  };
}
export interface ToolRow {
  /**
   * @minItems 1
   */
  names?: string[];
  /**
   * The card's ACP tool kind.
   */
  kind: string;
  /**
   * What the call can change, which decides the modes that ask or refuse.
   */
  effect: "none" | "edit" | "command" | "unknown";
  /**
   * How the result is shown. The default is `text`.
   */
  result?: "text" | "code" | "diff" | "terminal" | "subagent" | "answers";
  /**
   * The start of the title.
   */
  verb?: string;
  /**
   * The rest of the title.
   */
  subject?: string;
  /**
   * The file or folder.
   */
  path?: string;
  /**
   * The line in that file.
   */
  line?: string;
  /**
   * How many lines from there.
   */
  lineCount?: string;
  /**
   * What a command is for, in the model's words.
   */
  purpose?: string;
  /**
   * The code that runs.
   */
  command?: string;
  /**
   * Where it runs.
   */
  cwd?: string;
  /**
   * The text replaced.
   */
  oldText?: string;
  /**
   * The text written.
   */
  newText?: string;
  /**
   * Markdown for the card.
   */
  body?: string;
  /**
   * Keys added to `rawInput`, for Paseo.
   */
  raw?: {
    /**
     * An argument.
     */
    [k: string]: string;
  };
  /**
   * @minItems 1
   */
  examples: ToolExample[];
}
/**
 * dsh's tools to cards. `$.name` is an argument of the call.
 */
export interface ToolMappingsTable {
  tools: ToolRow[];
  otherwise: ToolRow;
}
