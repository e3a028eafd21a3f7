import type { McpDefinitionsTable } from "../generated/mcp-definitions.gen.ts";
import { transform, type Schema } from "../lib/json-schema.ts";
import { loadTable, type Path, type Table } from "../lib/table.ts";

/** Some clients drop a tool, or every tool, over one of these. */
const UNPORTABLE = ["allOf", "anyOf", "oneOf", "not", "if", "$schema", "$defs"];

interface Shape extends Schema {
  include?: string[];
  includeOptional?: string[];
  optional?: string[];
  nullable?: boolean;
}

const shared = loadTable<McpDefinitionsTable>("schemas/mcp/shared/definitions.yaml");
const used = new Map<string, Schema>();

/** Plain JSON Schema, wholly inlined, for a shape written with the shorthands of definitions.yaml. */
export function expand(table: Table<unknown>, at: Path, shape: object): Schema {
  return transform(shape as Schema, (node: Shape, path) => {
    const fail = (key: string, message: string) => table.fail([...at, ...path, key], message);
    const lookUp = (key: string) => (name: string) =>
      name in shared.data ? definition(name) : fail(key, `dangling ${key} ${name}`);
    for (const key of UNPORTABLE) if (key in node) fail(key, `${key} is not portable`);

    const { $ref, include = [], includeOptional = [], optional = [], nullable, ...own } = node;
    const schema: Schema = { ...($ref && lookUp("$ref")($ref)), ...own };
    if (own.properties || include.length > 0) {
      const bases = include.map(lookUp("include"));
      const parts = [...bases, ...includeOptional.map(lookUp("includeOptional")), own];
      const required = [
        ...bases.flatMap((base) => base.required ?? []),
        ...(own.required ?? Object.keys(own.properties ?? {})),
      ];
      schema.type = "object";
      // A shape's own fields say more about it than those that it shares, so they come first.
      const all = parts.map(({ properties }) => properties);
      schema.properties = Object.assign({}, own.properties, ...all);
      schema.required = [...new Set(required)].filter((key) => !optional.includes(key));
      for (const key of [...required, ...optional]) {
        if (!(key in schema.properties!)) fail("properties", `${key} is not a property`);
      }
    }
    if (schema.type === undefined) fail("type", "every shape needs a type");
    return nullable ? { ...schema, type: [schema.type as string, "null"] } : schema;
  });
}

function definition(name: string): Schema {
  if (!used.has(name)) used.set(name, expand(shared, [name], shared.data[name]!));
  return used.get(name)!;
}

/** Call after every tool has been expanded. */
export function sharedDefinitions(): Record<string, Schema> {
  for (const name of Object.keys(shared.data)) {
    if (!used.has(name)) shared.fail([name], `no tool uses ${name}`);
  }
  return Object.fromEntries(used);
}

/** Refuses fields that the schema does not name. */
export const closed = (schema: Schema): Schema =>
  transform(schema, (node) => (node.properties ? { ...node, additionalProperties: false } : node));
