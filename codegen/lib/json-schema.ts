import type { Path, Table } from "./table.ts";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  [keyword: string]: unknown;
}

export type Definitions = Record<string, Schema>;

const SINGLE = ["items", "not", "additionalProperties", "if", "then", "else"];
const LISTS = ["allOf", "anyOf", "oneOf"];

const refTo = (name: string): Schema => ({ $ref: `#/$defs/${name}` });
export const refName = (ref: string): string => ref.slice(ref.lastIndexOf("/") + 1);

export const mapValues = <In, Out>(
  record: Record<string, In>,
  map: (value: In, key: string) => Out,
): Record<string, Out> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** Rebuilds a schema from the leaves up. `path` leads from the root to the node. */
export function transform(
  schema: Schema,
  visit: (node: Schema, path: Path) => Schema,
  path: Path = [],
): Schema {
  if (typeof schema !== "object") return schema;
  const node = { ...schema };
  const descend = (child: unknown, ...keys: Path) =>
    transform(child as Schema, visit, [...path, ...keys]);
  for (const key of SINGLE) if (key in node) node[key] = descend(node[key], key);
  for (const key of LISTS) {
    if (key in node) node[key] = (node[key] as Schema[]).map((item, i) => descend(item, key, i));
  }
  if (node.properties) {
    node.properties = mapValues(node.properties, (item, key) => descend(item, "properties", key));
  }
  return visit(node, path);
}

/** The named definitions and all that they refer to. */
export function reachable(definitions: Definitions, roots: string[]): Definitions {
  const names = new Set(roots);
  for (const name of names) {
    transform(definitions[name]!, (node) => {
      if (node.$ref) names.add(refName(node.$ref));
      return node;
    });
  }
  return Object.fromEntries([...names].sort().map((name) => [name, definitions[name]!]));
}

/** Points each `$ref` of a table's schema at `#/$defs`, and fails on one that names nothing. */
export function localizeRefs(
  table: Table<unknown>,
  at: Path,
  schema: Schema,
  exists: (ref: string) => boolean,
): Schema {
  return transform(schema, (node, path) => {
    if (node.$ref === undefined) return node;
    if (!exists(node.$ref)) table.fail([...at, ...path, "$ref"], `dangling $ref ${node.$ref}`);
    return { ...node, ...refTo(refName(node.$ref)) };
  });
}
