// Generated from schemas/meta/dsh-surface.schema.json by `npm run generate`. Do not edit.

/**
 * A `need` is the default. A `guard` keeps a promise of safety or privacy. `tuning` only saves time or memory.
 */
export type Kind = "need" | "guard" | "tuning";
/**
 * For a guard: the promises that rest on it.
 *
 * @minItems 1
 */
export type Promises = string[];

export interface TypedRow {
  /**
   * What the bridge does with it.
   */
  use: string;
  /**
   * Its type, in TypeScript.
   */
  type: string;
  kind?: Kind;
  keeps?: Promises;
  /**
   * The bridge replaces it with a wrapper.
   */
  wrapped?: true;
  /**
   * The row that other versions offer in its place.
   */
  or?: string;
  /**
   * What happens on a dsh that lacks it. A row with neither this nor `or` stops the start.
   */
  without?: string;
  /**
   * The first dsh that has it, if the tested one does not.
   */
  since?: string;
}
export interface ProfileRows {
  use: string;
  /**
   * @minItems 1
   */
  ids: string[];
  kind?: Kind;
  keeps?: Promises;
}
/**
 * What the bridge relies on in dsh. Every file named schemas/dsh/surface*.yaml adds to one table.
 */
export interface DshSurfaceTable {
  /**
   * The types that this file's rows name, by package or by path from the project's root.
   */
  imports?: {
    [k: string]: string[];
  };
  /**
   * What guards keep, by name. The trial has a probe for each.
   */
  promises?: {
    [k: string]: string;
  };
  /**
   * Services that a working dsh may lack, and what happens then.
   */
  optionalServices?: {
    [k: string]: string;
  };
  /**
   * Methods and properties, as `service.name`. A name with no dot is a whole service.
   */
  services?: {
    [k: string]: TypedRow;
  };
  /**
   * Events on dsh's bus. The events in a session's log are in events.yaml.
   */
  events?: {
    [k: string]: TypedRow;
  };
  /**
   * Rows of dsh's base bundle that the bridge's profile changes, in named groups.
   */
  profileRows?: {
    [k: string]: ProfileRows;
  };
}
