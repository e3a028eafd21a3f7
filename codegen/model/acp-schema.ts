import sdkSchema from "@agentclientprotocol/sdk/schema/v1/schema.unstable.json" with { type: "json" };
import type { AcpExtensionsTable } from "../generated/acp-extensions.gen.ts";
import {
  localizeRefs,
  mapValues,
  refName,
  transform,
  type Definitions,
  type Schema,
} from "../lib/json-schema.ts";
import { loadTable } from "../lib/table.ts";

export const sdk = sdkSchema.$defs as unknown as Definitions;
const extensions = loadTable<AcpExtensionsTable>("schemas/acp/extensions.yaml");

export const acpRefExists = (ref: string): boolean =>
  refName(ref) in (ref.startsWith("sdk#") ? sdk : extensions.data.definitions);

/** The SDK's definitions, without its prose, and ours. */
export function loadAcpDefinitions(): Definitions {
  const definitions = mapValues(sdk, (schema) =>
    transform(schema, ({ description: _prose, title: _title, ...node }) => node),
  );
  for (const [name, schema] of Object.entries(extensions.data.definitions)) {
    definitions[name] = localizeRefs(extensions, ["definitions", name], schema, acpRefExists);
  }
  for (const [name, properties] of Object.entries(extensions.data.fields)) {
    const target = definitions[name] ?? extensions.fail(["fields", name], `the SDK has no ${name}`);
    const added = localizeRefs(extensions, ["fields", name], { properties }, acpRefExists);
    target.properties = { ...target.properties, ...added.properties };
  }
  return definitions;
}

/** The forms of MCP server that a handler checks one by one, so that a bad entry costs only itself. */
export const SERVER_TYPES = ["McpServerStdio", "McpServerHttp"];

/** Checks only the branch that a union's tag names, so an error is about that branch. */
function dispatchOnTag({ discriminator, ...node }: Schema): Schema {
  const tag = (discriminator as { propertyName?: string } | undefined)?.propertyName;
  const tags = node.oneOf?.map((branch) => tag && branch.properties?.[tag]?.const);
  if (!tag || !tags?.every((value) => typeof value === "string")) return node;
  const { oneOf: branches = [], ...rest } = node;
  return {
    ...rest,
    type: "object",
    required: [...(node.required ?? []), tag],
    properties: { ...node.properties, [tag]: { enum: tags } },
    allOf: branches.map((branch, i) => ({
      if: { required: [tag], properties: { [tag]: { const: tags[i] } } },
      // oxlint-disable-next-line unicorn/no-thenable -- a JSON Schema keyword
      then: branch,
    })),
  };
}

/** For what we receive: a field that the SDK marks as forgiving is reset, not refused. */
export function lenient(definitions: Definitions): Definitions {
  return mapValues(definitions, (schema) =>
    transform(schema, (original) => {
      const node = dispatchOnTag(original);
      if (node["x-deserialize-default-on-error"]) return { if: node, else: { resetTo: "absent" } };
      if (!node["x-deserialize-default-on-null"]) return node;
      const resetTo = node.type === "array" ? "empty" : "absent";
      // oxlint-disable-next-line unicorn/no-thenable -- a JSON Schema keyword
      return { if: { type: "null" }, then: { resetTo }, else: node };
    }),
  );
}

/**
 * For what we send: no undeclared field. Definitions are composed with `allOf`, so it is each
 * use of one that is closed, not the definition. `Closed<name>` is the use at a message's root.
 */
export function closed(definitions: Definitions, roots: string[]): Definitions {
  const close = (node: Schema): Schema =>
    (node.$ref ?? node.allOf ?? node.anyOf ?? node.oneOf ?? node.properties)
      ? { ...node, unevaluatedProperties: false }
      : node;
  const result = mapValues(definitions, (schema) =>
    transform(schema, (original, path) => {
      const node = dispatchOnTag(original);
      const isUse =
        path.at(-2) === "properties" ||
        ["items", "additionalProperties"].includes(`${path.at(-1)}`);
      return isUse ? close(node) : node;
    }),
  );
  for (const name of roots) result[`Closed${name}`] = close({ $ref: `#/$defs/${name}` });
  return result;
}

/** Drops the catch-all branches of open unions, which would stop TypeScript from narrowing them. */
export function narrowable(definitions: Definitions): Definitions {
  const isCatchAll = (branch: Schema) => "not" in branch && !branch.properties?.value;
  return mapValues(definitions, (schema) =>
    transform(schema, (node) =>
      node.anyOf ? { ...node, anyOf: node.anyOf.filter((branch) => !isCatchAll(branch)) } : node,
    ),
  );
}
