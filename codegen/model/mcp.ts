import { basename } from "node:path";
import type { McpToolTable } from "../generated/mcp-tool.gen.ts";
import { transform, type Schema } from "../lib/json-schema.ts";
import { pascalCase } from "../lib/names.ts";
import { loadTables, type Table } from "../lib/table.ts";
import { Validators } from "../lib/validators.ts";
import { checkErrorCode } from "./errors.ts";
import { essentialsFirst } from "./mcp-essential.ts";
import { closed, expand, sharedDefinitions } from "./mcp-shapes.ts";

export const FROM = "schemas/mcp/";

/** What any tool can give, besides its own errors. */
const COMMON_ERRORS = ["invalid_params", "too_many_calls", "state_unreadable", "internal_error"];

const hints = (destructiveHint: boolean, idempotentHint: boolean, openWorldHint = false) => ({
  readOnlyHint: false,
  destructiveHint,
  idempotentHint,
  openWorldHint,
});

const ANNOTATIONS = {
  reads: { ...hints(false, true), readOnlyHint: true },
  adds: hints(false, false),
  sets: hints(false, true),
  ends: hints(true, true),
  runs: hints(true, false, true),
};

export interface McpTool extends Omit<McpToolTable, "input" | "output"> {
  file: string;
  /** Its name without `dsh_`, from which the names in code are made. */
  stem: string;
  inputType: string;
  outputType: string;
  annotations: (typeof ANNOTATIONS)["reads"];
  /** Closed, so that a misspelt argument is refused. */
  input: Schema;
  /** Open, so that a later release can add a field. */
  output: Schema;
}

export const tools: McpTool[] = loadTables<McpToolTable>("schemas/mcp/*.yaml").map(readTool);
export const definitions = sharedDefinitions();

function readTool(table: Table<McpToolTable>): McpTool {
  const { name, effect, errors, examples } = table.data;
  if (basename(table.file, ".yaml") !== name) table.fail(["name"], `name the file ${name}.yaml`);
  errors.forEach((code, i) => checkErrorCode(table, ["errors", i], code));
  const [input, output] = (["input", "output"] as const).map((side) => {
    const schema = expand(table, [side], table.data[side]);
    return schema.type === "object" ? schema : table.fail([side], `${side} must be an object`);
  }) as [Schema, Schema];
  checkDescribed(table, "input", input);
  checkDescribed(table, "output", output);
  const unmarked = input.required!.find((key) => !input.properties![key]!.essential);
  if (table.data.essential && unmarked) {
    table.fail(["input", "properties", unmarked], `${unmarked} is required, so mark it essential`);
  }

  const validators = new Validators({
    arguments: closed(input),
    result: transform(closed(output), ({ required: _required, ...node }) => node),
  });
  examples.forEach((example, i) => {
    for (const key of ["arguments", "result"] as const) {
      table.check(["examples", i, key], example[key], validators.of(key));
    }
  });

  const stem = name.slice("dsh_".length);
  return {
    ...table.data,
    file: table.file,
    stem,
    inputType: `${pascalCase(stem)}Input`,
    outputType: `${pascalCase(stem)}Output`,
    annotations: ANNOTATIONS[effect],
    input: closed(input),
    output: essentialsFirst(output),
    errors: [...errors, ...COMMON_ERRORS],
  };
}

function checkDescribed(table: Table<unknown>, side: string, schema: Schema): void {
  transform(schema, (node, path) => {
    for (const [key, { description }] of Object.entries(node.properties ?? {})) {
      if (description) continue;
      table.fail([side, ...path, "properties", key], `${key} needs a description`);
    }
    return node;
  });
}
