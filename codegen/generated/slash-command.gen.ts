// Generated from schemas/meta/slash-command.schema.json by `npm run generate`. Do not edit.

/**
 * One slash command of the bridge's own. `/jobs` is handled by `run` in src/core/slash/commands/jobs.ts. A user's command or skill of the same name runs in its place.
 */
export interface SlashCommandTable {
  /**
   * Without the slash. Also the file's name.
   */
  name: string;
  /**
   * Shown in the client's command menu.
   */
  summary: string;
  /**
   * More, for the reference.
   */
  description?: string;
  /**
   * What may follow the name. A command without this refuses any input.
   */
  input?: {
    /**
     * Shown in the menu, and as the usage after a wrong input.
     */
    hint: string;
    /**
     * A regular expression that all of a non-empty input must match.
     */
    pattern?: string;
  };
  /**
   * It runs at once, even during a turn. Other commands wait as prompts do.
   */
  skipsQueue?: boolean;
  /**
   * It builds on dsh's command of the same name, so a preset without that lacks this too.
   */
  extendsDsh?: boolean;
  /**
   * Lines that a user might type.
   *
   * @minItems 1
   */
  examples: string[];
}
