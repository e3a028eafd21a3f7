// Generated from schemas/meta/command.schema.json by `npm run generate`. Do not edit.

export interface Argument {
  name: string;
  summary: string;
  required?: boolean;
  choices?: string[];
}
export interface Flag {
  summary: string;
  type: "boolean" | "string" | "number";
  short?: string;
  /**
   * What help calls the value, such as `file`.
   */
  value?: string;
  choices?: string[];
  multiple?: boolean;
  default?: string | number;
}
/**
 * One command. `contract run` is handled by `run` in src/commands/contract-run.ts.
 */
export interface CommandTable {
  /**
   * One word, or several for a subcommand.
   */
  name: string;
  summary: string;
  /**
   * Shown under the summary in the command's own help.
   */
  description?: string;
  arguments?: Argument[];
  flags?: {
    [k: string]: Flag;
  };
  /**
   * Keys of schemas/config.yaml whose flags the command takes.
   */
  settings?: string[];
  /**
   * The words after `--`.
   */
  trailing?: Argument;
}
