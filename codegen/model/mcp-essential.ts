// What `--tools essential` makes of a shape. schemas/mcp/shared/definitions.yaml explains the marks.
import { mapValues, transform, type Schema } from "../lib/json-schema.ts";

/** The validator enforces these in any case, and a model would pay for them in every request. */
const UNLISTED = new Set([
  "additionalProperties",
  "exclusiveMinimum",
  "maxItems",
  "maxLength",
  "maximum",
  "minItems",
  "minLength",
  "minimum",
  "pattern",
]);

const isMarked = ([, field]: [string, Schema]): boolean => Boolean(field.essential);

function markedIn({ properties = {} }: Schema): Record<string, Schema> | undefined {
  const marked = Object.entries(properties).filter(isMarked);
  return marked.length > 0 ? Object.fromEntries(marked) : undefined;
}

export const unmarked = (schema: Schema): Schema =>
  transform(schema, ({ essential: _essential, usual: _usual, ...node }) => node);

export const essentialsFirst = (schema: Schema): Schema =>
  transform(schema, (node) =>
    node.properties ? { ...node, properties: { ...markedIn(node), ...node.properties } } : node,
  );

export const essentialInput = (input: Schema): Schema =>
  unmarked(
    transform(input, (node) => ({
      ...Object.fromEntries(Object.entries(node).filter(([keyword]) => !UNLISTED.has(keyword))),
      properties: markedIn(node) ?? node.properties,
      required: node.required?.length ? node.required : undefined,
      description: typeof node.essential === "string" ? node.essential : node.description,
    })),
  );

/** Undefined for a shape that is kept whole. */
export function essentialFields(schema: Schema): object | undefined {
  const marked = markedIn(schema.items ?? schema);
  return (
    marked && mapValues(marked, (field) => ({ usual: field.usual, fields: essentialFields(field) }))
  );
}
