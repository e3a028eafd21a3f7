import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { SERVER_TYPES } from "../model/acp-schema.ts";
import { closedValidators, inboundValidators, messageTypes, methods } from "../model/acp.ts";

const FROM = "schemas/acp/methods.yaml";
const TYPES = "/src/generated/acp/types.gen.ts";

export async function emit(): Promise<Output[]> {
  const inbound = [...methods.flatMap(({ inboundType }) => inboundType ?? []), ...SERVER_TYPES];
  return [
    ...(await inboundValidators.files(
      "src/generated/acp/inbound",
      FROM,
      Object.fromEntries(inbound.map((type) => [`is${type}`, type])),
      TYPES,
    )),
    ...(await closedValidators.files(
      "src/generated/acp/closed",
      FROM,
      Object.fromEntries(messageTypes.map((type) => [`isClosed${type}`, `Closed${type}`])),
    )),
    await closedTable(),
  ];
}

/** Tests and the contract suite check frames with this. The bridge itself never loads it. */
function closedTable(): Promise<Output> {
  return sourceFile("src/generated/acp/closed-methods.gen.ts", FROM, (source) => {
    source.importTypes("/src/support/validation.ts", ["Validator"]);
    source.import(
      "/src/generated/acp/closed.gen.js",
      messageTypes.map((type) => `isClosed${type}`),
    );
    const rows = methods.map(
      ({ method, side, paramsType, resultType }) =>
        `${literal(method)}: { side: "${side}", params: isClosed${paramsType}, ${resultType ? `result: isClosed${resultType}` : ""} },`,
    );
    source.add([
      `export interface ClosedMethod { side: "agent" | "client"; params: Validator<unknown>; result?: Validator<unknown> }`,
      `export const CLOSED_METHODS: Record<string, ClosedMethod> = {${rows.join("\n")}};`,
    ]);
  });
}
