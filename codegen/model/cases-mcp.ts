import { isFields, type Fields, type Step } from "../../src/commands/contract/steps.ts";
import type { Schema } from "../lib/json-schema.ts";
import { kebabCase } from "../lib/names.ts";
import type { Draft } from "./cases-vocabulary.ts";
import { FROM, tools } from "./mcp.ts";

export function mcpToolCases(): Draft[] {
  const listing: Draft = {
    id: "mcp/tools/all-offered",
    level: "must",
    summary: "Every tool is offered to the model.",
    rule: "mcp/server/tools",
    source: FROM,
    steps: tools.map(({ name }) => ({ shows: { tools: { $has: name } } })),
  };
  const calls = tools.map(({ name, file, examples }): Draft => {
    const { arguments: args, result } = examples[0]!;
    return {
      id: `mcp/tool/${kebabCase(name)}`,
      level: "must",
      summary: `\`${name}\` is called with its arguments unchanged, and its result is accepted.`,
      rule: "mcp/server/tools",
      source: file,
      steps: [
        { call: name, with: args },
        { result },
        { shows: { calls: [{ status: "done", structured: result }] } },
      ],
    };
  });
  return [listing, ...calls];
}

/** Examples and cases name the fields that matter, but a client checks a result against the whole schema. */
export function withWholeResults(steps: Step[]): Step[] {
  return steps.map((step, i) => {
    if (!step.result) return step;
    const { call } = {
      ...steps.slice(0, i).findLast(({ call, id }) => call && (!step.id || id === step.id)),
    };
    const output = tools.find(({ name }) => name === call)?.output;
    return output ? { ...step, result: completed(output, step.result) as Fields } : step;
  });
}

const BLANKS: Fields = { string: "", integer: 0, number: 0, boolean: false, array: [], object: {} };

function completed(schema: Schema, given: unknown): unknown {
  const types = [schema.type ?? []].flat();
  if (given === undefined && types.includes("null")) return null;
  const blank = schema.const ?? (schema.enum as unknown[] | undefined)?.[0] ?? BLANKS[types[0]!];
  const value = given === undefined ? (blank ?? null) : given;
  if (Array.isArray(value)) return value.map((item) => completed(schema.items ?? {}, item));
  if (!isFields(value)) return value;
  const keys = new Set([...Object.keys(value), ...(schema.required ?? [])]);
  return Object.fromEntries(
    [...keys].map((key) => [key, completed(schema.properties?.[key] ?? {}, value[key])]),
  );
}
