import { mapValues } from "../lib/json-schema.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, textFile } from "../lib/source.ts";
import { typesOf } from "../lib/types.ts";
import { pathsIn } from "../lib/values.ts";
import { narrowable } from "../model/acp-schema.ts";
import {
  advertised,
  capabilities,
  definitions,
  messageTypes,
  methods,
  updateKinds,
} from "../model/acp.ts";

const TYPES = "/src/generated/acp/types.gen.ts";

export async function emit(): Promise<Output[]> {
  const from = "the ACP SDK's schema and schemas/acp/extensions.yaml";
  return [
    await textFile(TYPES.slice(1), from, await typesOf(narrowable(definitions))),
    await methodTypes(),
    await capabilityTables(),
  ];
}

function methodTypes(): Promise<Output> {
  return sourceFile("src/generated/acp/methods.gen.ts", "schemas/acp/methods.yaml", (source) => {
    source.importTypes(TYPES, messageTypes);
    for (const [side, name] of Object.entries({ agent: "AgentMethods", client: "ClientMethods" })) {
      const properties = methods
        .filter((method) => method.side === side)
        .map(({ method, summary, paramsType, resultType }) => ({
          name: literal(method),
          type: `{ params: ${paramsType}; result: ${resultType ?? "void"} }`,
          docs: [summary],
        }));
      source.file.addInterface({ name, isExported: true, properties });
    }
    source.add(
      `export const ADVERTISED = ${literal(advertised)} satisfies Partial<InitializeResponse>;`,
    );
  });
}

function capabilityTables(): Promise<Output> {
  return sourceFile("src/generated/acp/capabilities.gen.ts", "schemas/acp/", (source) => {
    source.importTypes(TYPES, ["ClientCapabilities"]);
    const reads = Object.entries(capabilities).map(([name, { declared }]) => {
      const path = pathsIn(declared).at(-1)!;
      return `${name}: Boolean(declared${path.map((key) => `?.[${literal(key)}]`).join("")}),`;
    });
    const gated = (rows: [string, { needs?: string }][]) =>
      literal(Object.fromEntries(rows.map(([name, { needs }]) => [name, needs])));
    const needs = "Partial<Record<string, Capability>>";
    source.add([
      `export const CAPABILITY_DECLARATIONS = ${literal(mapValues(capabilities, (row) => row.declared))} satisfies Record<string, ClientCapabilities>;`,
      "export type Capability = keyof typeof CAPABILITY_DECLARATIONS;",
      "export type Capabilities = Record<Capability, boolean>;",
      `export function readCapabilities(declared: ClientCapabilities | undefined): Capabilities { return {${reads.join("\n")}}; }`,
      `export const UPDATE_KINDS = ${literal(Object.keys(updateKinds))} as const;`,
      `export const UPDATE_NEEDS: ${needs} = ${gated(Object.entries(updateKinds))};`,
      `export const METHOD_NEEDS: ${needs} = ${gated(methods.map((row) => [row.method, row]))};`,
    ]);
  });
}
