// Generated from schemas/meta/modes.schema.json by `npm run generate`. Do not edit.

/**
 * `allow` runs the call within the mode's sandbox, `ask` does so once a person approves, and `refuse` does not run it.
 */
export type Rule = "allow" | "ask" | "refuse";

export interface Mode {
  /**
   * What pickers, commands and approvals call it.
   */
  name: string;
  summary: string;
  /**
   * The permission level that dsh is given. A mode without one keeps the level, so that leaving it gives the earlier mode back.
   */
  permission?: string;
  /**
   * Where edits and commands can write.
   */
  sandbox: "read-only" | "workspace-write" | "danger-full-access";
  /**
   * The rule for each effect that schemas/mappings/tools.yaml can give a tool. `unknown` is for tools of MCP servers and other plugins, which no sandbox confines.
   */
  calls: {
    edit: Rule;
    command: Rule;
    unknown: Rule;
  };
  /**
   * The rule for a call that asks for more than the mode's sandbox.
   */
  widerAccess: "ask" | "refuse";
  /**
   * What the model is told when a rule refuses.
   */
  refusal?: string;
}
/**
 * What each mode allows, asks about and refuses, by the id that clients pick it with.
 */
export interface ModesTable {
  [k: string]: Mode;
}
