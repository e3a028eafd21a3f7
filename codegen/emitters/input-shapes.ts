import type { Output } from "../lib/output.ts";
import { shapeOf } from "../lib/shapes.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { definitions, methods } from "../model/acp.ts";
import { FROM, tools } from "../model/mcp.ts";

/** The tables by which both protocols read their input leniently. */
export function emit(): Promise<Output[]> {
  const params = methods
    .filter(({ side }) => side === "agent")
    .map(({ method, paramsType }) => [method, shapeOf(definitions[paramsType]!, definitions)]);
  const inputs = tools.map(({ name, input }) => [name, shapeOf(input)]);
  return Promise.all([
    table("acp", "schemas/acp/methods.yaml", params),
    table("mcp", FROM, inputs),
  ]);
}

const table = (protocol: string, from: string, rows: unknown[][]) =>
  sourceFile(`src/generated/${protocol}/shapes.gen.ts`, from, (source) => {
    source.importTypes("/src/support/rpc/lenient.ts", ["Shape"]);
    const json = JSON.stringify(Object.fromEntries(rows));
    // As text, a table this size loads faster and keeps the file short.
    source.add(`export const INPUT_SHAPES: Record<string, Shape> = JSON.parse(${literal(json)});`);
  });
