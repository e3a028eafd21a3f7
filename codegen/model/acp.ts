import { _, type CodeKeywordDefinition } from "ajv/dist/2020.js";
import type { AcpCapabilitiesTable } from "../generated/acp-capabilities.gen.ts";
import type { AcpMethodsTable, MethodRow } from "../generated/acp-methods.gen.ts";
import type { AcpUpdatesTable } from "../generated/acp-updates.gen.ts";
import { reachable, refName } from "../lib/json-schema.ts";
import { loadTable, type Path, type Table } from "../lib/table.ts";
import { Validators } from "../lib/validators.ts";
import { mergeDeep } from "../lib/values.ts";
import { checkCoverage } from "./acp-coverage.ts";
import { acpRefExists, closed, lenient, loadAcpDefinitions } from "./acp-schema.ts";
import { checkErrorCode } from "./errors.ts";

export interface Method extends MethodRow {
  paramsType: string;
  /** Absent for a notification. */
  resultType: string | undefined;
  /** The half that the client writes. */
  inboundType: string | undefined;
}

const methodTable = loadTable<AcpMethodsTable>("schemas/acp/methods.yaml");
const updateTable = loadTable<AcpUpdatesTable>("schemas/acp/updates.yaml");
const capabilityTable = loadTable<AcpCapabilitiesTable>("schemas/acp/capabilities.yaml");

export const capabilities = capabilityTable.data;
export const updateKinds = updateTable.data;

export function checkCapability(table: Table<unknown>, at: Path, name: string | undefined): void {
  if (name && !(name in capabilities)) table.fail(at, `${name} is not in ${capabilityTable.file}`);
}

export const methods: Method[] = methodTable.data.map((row, i) => {
  if (methodTable.data.findIndex(({ method }) => method === row.method) < i) {
    methodTable.fail([i], `${row.method} already has a row`);
  }
  for (const part of ["params", "result"] as const) {
    const ref = row[part]?.$ref;
    if (ref && !acpRefExists(ref)) methodTable.fail([i, part], `dangling $ref ${ref}`);
  }
  row.errors?.forEach((code, j) => checkErrorCode(methodTable, [i, "errors", j], code));
  checkCapability(methodTable, [i, "needs"], row.needs);
  const paramsType = refName(row.params.$ref);
  const resultType = row.result && refName(row.result.$ref);
  const inboundType = row.side === "agent" ? paramsType : resultType;
  return { ...row, paramsType, resultType, inboundType };
});

/** What the methods together announce in the result of `initialize`. */
export const advertised = mergeDeep(methods.map(({ advertises = {} }) => advertises)) as object;

/** The definitions of whole params and results. */
export const messageTypes = [
  ...new Set(
    methods.flatMap(({ paramsType, resultType }) => [paramsType, resultType ?? []].flat()),
  ),
];

export const definitions = reachable(loadAcpDefinitions(), messageTypes);

const resetTo: CodeKeywordDefinition = {
  keyword: "resetTo",
  code({ gen, schema, it: { parentData, parentDataProperty } }) {
    const field = _`${parentData}[${parentDataProperty}]`;
    gen.code(schema === "empty" ? _`${field} = [];` : _`delete ${field};`);
  },
};

/** What the SDK's own parser accepts, and so what can be asked of any agent. */
export const sdkValidators = new Validators(lenient(definitions), { keywords: [resetTo] });

/** What the bridge accepts, once it has read the input leniently. See `SERVER_TYPES`. */
export const inboundValidators = new Validators(
  { ...lenient(definitions), McpServer: { type: "object" } },
  { keywords: [resetTo] },
);

export const closedValidators = new Validators(
  closed(definitions, [...messageTypes, "SessionUpdate", "ClientCapabilities"]),
);

export const closedValidator = (type: string) => closedValidators.of(`Closed${type}`);

methods.forEach(({ examples, paramsType, resultType, advertises }, i) => {
  examples.forEach(({ params, result }, j) => {
    methodTable.check([i, "examples", j, "params"], params, closedValidator(paramsType));
    if (resultType) {
      methodTable.check([i, "examples", j, "result"], result, closedValidator(resultType));
    }
  });
  const announcement = { protocolVersion: 1, ...advertises };
  methodTable.check([i, "advertises"], announcement, closedValidator("InitializeResponse"));
});

for (const [name, { declared }] of Object.entries(capabilities)) {
  capabilityTable.check([name, "declared"], declared, closedValidator("ClientCapabilities"));
}

const sdkKinds = definitions.SessionUpdate!.oneOf!.map(
  (kind) => kind.properties!.sessionUpdate!.const,
);
for (const [kind, { needs }] of Object.entries(updateKinds)) {
  if (!sdkKinds.includes(kind)) updateTable.fail([kind], `the SDK has no update called ${kind}`);
  checkCapability(updateTable, [kind, "needs"], needs);
}

checkCoverage([...methods.map(({ method }) => method), ...Object.keys(updateKinds)]);
