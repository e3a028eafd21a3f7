import meta from "../../schemas/meta/cases.schema.json" with { type: "json" };
import type { Protocol } from "../../src/commands/contract/steps.ts";
import { mapValues, type Definitions, type Schema } from "../lib/json-schema.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, textFile } from "../lib/source.ts";
import { typesOf } from "../lib/types.ts";
import { Validators } from "../lib/validators.ts";
import { methods } from "../model/acp.ts";
import { declarations, openingsOf, usualResults } from "../model/cases-vocabulary.ts";
import { cases, vocabulary } from "../model/cases.ts";

const FROM = "schemas/cases/";
const FOLDER = "src/generated/contract";

export async function emit(): Promise<Output[]> {
  const features = { AcpFeatures: featuresFile("acp"), McpFeatures: featuresFile("mcp") };
  return [
    // One case to a line, so that a change to a mapping is a change to few lines.
    { path: `${FOLDER}/cases.gen.json`, text: `[\n${cases.map(literal).join(",\n")}\n]\n` },
    await textFile(
      `${FOLDER}/case.gen.ts`,
      FROM,
      await typesOf({ ...(meta.$defs as Definitions), ...features }),
    ),
    ...(await new Validators(features).files(
      `${FOLDER}/features`,
      FROM,
      { isAcpFeatures: "AcpFeatures", isMcpFeatures: "McpFeatures" },
      `/${FOLDER}/case.gen.ts`,
    )),
    await stage(),
    await clientChecks(),
  ];
}

function featuresFile(protocol: Protocol): Schema {
  const listOf = (names: object) => ({ type: "array", items: { enum: Object.keys(names) } });
  return {
    type: "object",
    additionalProperties: false,
    properties: {
      protocol: { enum: Object.keys(declarations) },
      actions: listOf(vocabulary[protocol].actions),
      shows: listOf(vocabulary[protocol].shows),
    },
  };
}

function stage(): Promise<Output> {
  const stages = mapValues(declarations, (capabilities, name) => {
    const protocol = name as Protocol;
    const { actions, shows } = vocabulary[protocol];
    return {
      actions: mapValues(actions, ({ summary, fields = [] }) => ({ summary, fields })),
      shows,
      capabilities,
      usual: usualResults[protocol],
      openings: openingsOf(protocol),
    };
  });
  return sourceFile(`${FOLDER}/stages.gen.ts`, FROM, (source) => {
    source.importTypes("/src/commands/contract/steps.ts", ["Fields", "Protocol", "Step"]);
    source.add([
      'export interface Stage { capabilities: Record<string, Fields>; usual: Record<string, Fields>; openings: Record<"nothing" | "connected" | "ready", Step[]>; actions: Record<string, { summary: string; fields: string[] }>; shows: Record<string, string> }',
      `export const STAGES: Record<Protocol, Stage> = ${literal(stages)};`,
    ]);
  });
}

/** A client's frames are held to what the bridge itself accepts. */
function clientChecks(): Promise<Output> {
  const types = methods.flatMap(({ method, inboundType }) =>
    inboundType ? [[method, `is${inboundType}`] as const] : [],
  );
  return sourceFile(`${FOLDER}/client-checks.gen.ts`, "schemas/acp/methods.yaml", (source) => {
    source.importTypes("/src/support/validation.ts", ["Validator"]);
    source.import(
      "/src/generated/acp/inbound.gen.js",
      types.map(([, check]) => check),
    );
    const rows = types.map(([method, check]) => `${literal(method)}: ${check}`);
    source.add(`/** For the params of an agent's method, and the result of a client's. */
      export const CLIENT_CHECKS = new Map<string, Validator<unknown>>(Object.entries({${rows}}));`);
  });
}
