// Generated from schemas/meta/sandbox.schema.json by `npm run generate`. Do not edit.

export type Names = string[];

export interface NamedRow {
  name: string;
  summary: string;
}
export interface ConfigRow {
  /**
   * A regular expression for the whole key, in lower case.
   */
  key: string;
  /**
   * A regular expression for the whole value. By default, any value.
   */
  value?: string;
}
export interface CacheRow {
  tool: string;
  folder: string;
  /**
   * The variable that points the tool at the folder.
   */
  variable: string;
  /**
   * The user's settings, for a tool that keeps them beside its cache. They are linked from the folder that the variable named, or else from `from`.
   */
  settings?: {
    from: string;
    files: Names;
  };
}
/**
 * What the sandbox protects, hides and provides. It applies to commands, file tools, searches and subagents alike.
 */
export interface SandboxTable {
  /**
   * Files and folders that other programs run by themselves, at any depth of the workspace. A change needs approval. So does a change to git's hooks and configuration.
   */
  protected: NamedRow[];
  /**
   * The same, directly in the home folder, for a workspace that holds it.
   */
  protected_in_home: Names;
  /**
   * Caches of code that the user's own tools keep in the temporary folder. They are read-only, or else emptied after each command.
   */
  protected_in_temp: Names;
  /**
   * Folders of dependencies and build output, which are not searched for protected files.
   */
  unsearched: Names;
  git: {
    /**
     * Settings that cannot make git run a program. A command may change these without approval.
     */
    harmless_config: ConfigRow[];
    /**
     * What a repository may also have when a command has just made it.
     */
    harmless_in_new_repository: ConfigRow[];
    /**
     * Subcommands that write git's configuration in ordinary use. While one runs, the file is watched and not locked.
     */
    writes_config: Names;
  };
  /**
   * Files in dsh's home that no tool can read, with any whose name starts the same. The folder of the HTTP token is hidden too.
   */
  hidden: NamedRow[];
  /**
   * Read-only in a workspace that holds them, and never an MCP caller's own choice of workspace. `$NAME` is the value of a variable.
   */
  system_folders: Names;
  /**
   * Folders in the home folder that are treated like its dot folders.
   */
  settings_in_home: Names;
  /**
   * Each project has its own caches for confined commands, apart from the user's.
   */
  caches: CacheRow[];
  variables: {
    /**
     * A variable is withheld from commands if one of these regular expressions is found in its name, in any case.
     */
    secret: Names;
    /**
     * Exceptions to `secret`.
     */
    not_secret: Names;
    examples: {
      withheld: Names;
      passed: Names;
    };
    /**
     * Lists of places that code is loaded from. Unconfined programs get them without the places that an agent can write.
     */
    search_paths: Names;
  };
  /**
   * How much of a command "always allow" offers to remember. By default it is the program's name.
   */
  prefixes: {
    /**
     * Programs whose prefix has two words, such as `npm test`.
     */
    subcommands: Names;
    /**
     * Regular expressions for two words that need a third, such as `npm run build`.
     */
    runners: Names;
    /**
     * Regular expressions for prefixes that would allow anything, or do lasting harm. Only the exact command is offered.
     */
    never: Names;
  };
}
