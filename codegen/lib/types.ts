import { compile, type JSONSchema } from "json-schema-to-typescript";
import { mapValues, transform, type Definitions } from "./json-schema.ts";

/** One exported type per definition. Objects are closed, so a misspelt field does not compile. */
export async function typesOf(definitions: Definitions): Promise<string> {
  // A title would become the name of a type of its own.
  const $defs = mapValues(definitions, (schema) =>
    transform(schema, ({ title: _title, ...node }) =>
      node.type === "object" && !node.properties && !node.allOf && !node.oneOf && !node.anyOf
        ? { additionalProperties: true, ...node }
        : node,
    ),
  );
  const text = await compile({ type: "object", $defs } as JSONSchema, "Root", {
    additionalProperties: false,
    bannerComment: "",
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
  });
  return text
    .replace(/export interface Root \{[^}]*\}/, "")
    .replace(/^ \* This interface was referenced by .*\n \* via the .*\n/gm, "")
    .replace(/\/\*\*\n( \*\s*\n)* \*\/\n/g, "")
    .replace(/ \*\s*\n \*\//g, " */");
}
