// Generated from schemas/meta/mcp-definitions.schema.json by `npm run generate`. Do not edit.

/**
 * Shapes that several MCP tools share, by name.
 */
export interface McpDefinitionsTable {
  [k: string]: {
    [k: string]: unknown;
  };
}
