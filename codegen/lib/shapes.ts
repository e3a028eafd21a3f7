import type { Shape } from "../../src/support/rpc/lenient.ts";
import { mapValues, refName, type Definitions, type Schema } from "./json-schema.ts";

/** What src/support/rpc/lenient.ts needs to know of a schema. */
export const shapeOf = (schema: Schema, definitions: Definitions = {}): Shape =>
  merged([schema], definitions);

/** A schema with all that it refers to or is composed of, whether as parts or as alternatives. */
function flattened(schema: Schema, definitions: Definitions): Schema[] {
  const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema;
  const inner = [...($ref ? [definitions[refName($ref)]!] : []), ...allOf, ...anyOf, ...oneOf];
  return [schema, ...inner.flatMap((part) => flattened(part, definitions))];
}

function merged(schemas: Schema[], definitions: Definitions): Shape {
  const nodes = schemas.flatMap((schema) => flattened(schema, definitions));
  const values = nodes.flatMap((node) => (node.enum as unknown[] | undefined) ?? node.const ?? []);
  const types = new Set([
    ...nodes.flatMap(({ type = [] }) => type).map((type) => (type === "integer" ? "number" : type)),
    ...values.map((value) => (value === null ? "null" : typeof value)),
  ]);
  const isNullable = types.delete("null") || types.size === 0 || undefined;
  if (types.size !== 1) return { isNullable };

  const items = nodes.map((node) => node.items).filter((item) => item !== undefined);
  const fields = Object.groupBy(
    nodes.flatMap(({ properties = {} }) => Object.entries<Schema>(properties)),
    ([name]) => name,
  );
  const isRequired = (name: string) => nodes.some(({ required }) => required?.includes(name));
  const [type] = types;
  return {
    type: type as Shape["type"],
    isNullable,
    choices: type === "string" && values.length > 0 ? [...new Set(values as string[])] : undefined,
    items: items.length > 0 ? merged(items, definitions) : undefined,
    fields:
      type === "object"
        ? mapValues(fields, (uses, name): Shape => {
            const declared = uses!.map(([, field]) => field);
            const mayBeNull = declared.every((field) => field["x-deserialize-default-on-null"]);
            const isEmptyByDefault = (mayBeNull && isRequired(name)) || undefined;
            return { ...merged(declared, definitions), isEmptyByDefault };
          })
        : undefined,
  };
}
