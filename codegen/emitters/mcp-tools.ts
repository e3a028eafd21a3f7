import { transform, type Schema } from "../lib/json-schema.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, textFile } from "../lib/source.ts";
import { typesOf } from "../lib/types.ts";
import { Validators } from "../lib/validators.ts";
import { essentialFields, essentialInput, unmarked } from "../model/mcp-essential.ts";
import { closed } from "../model/mcp-shapes.ts";
import { definitions, FROM, tools, type McpTool } from "../model/mcp.ts";

const TYPES = "src/generated/mcp/types.gen.ts";
const essentialTools = tools.filter(({ essential }) => essential);

/** All that describes the tools. None of it imports a handler. */
export async function emit(): Promise<Output[]> {
  return [
    await types(),
    await listing(),
    await essentialResults(),
    ...(await checks("input", ({ input }) => input)),
    ...(await checks("output", ({ output }) => closed(output))),
  ];
}

/** A handler gets its input after the validator has filled in the defaults. */
function withDefaultsRequired(input: Schema): Schema {
  const filled = Object.entries(input.properties!).filter(([, field]) => "default" in field);
  return { ...input, required: [...input.required!, ...filled.map(([key]) => key)] };
}

async function types(): Promise<Output> {
  const shapes = Object.entries(definitions).filter(([, { type }]) => type === "object");
  const own = tools.flatMap(({ inputType, input, outputType, output }) => [
    [inputType, withDefaultsRequired(input)] as const,
    [outputType, output] as const,
  ]);
  const rows = tools.map(
    ({ name, inputType, outputType }) => `${name}: { input: ${inputType}; output: ${outputType} };`,
  );
  const text = [
    await typesOf(structuredClone(Object.fromEntries([...shapes, ...own]))),
    `export interface Tools {${rows.join("\n")}}`,
    "export type ToolName = keyof Tools;",
  ];
  return textFile(TYPES, FROM, text.join("\n\n"));
}

/** A list of types is legal, but some model APIs take only one, so null becomes a branch. */
const portable = (schema: Schema): Schema =>
  transform(schema, ({ description, ...node }) =>
    Array.isArray(node.type)
      ? {
          description,
          anyOf: node.type.map((type) => (type === "null" ? { type } : { ...node, type })),
        }
      : { description, ...node },
  );

function listing(): Promise<Output> {
  const listed = tools.map(({ name, title, description, input, output, annotations }) => ({
    name,
    title,
    description,
    inputSchema: unmarked(input),
    outputSchema: portable(unmarked(output)),
    annotations,
  }));
  // These have no output schema, which some clients would add to each request.
  const essential = essentialTools.map(({ name, title, essential, input, annotations }) => ({
    name,
    title,
    description: essential,
    inputSchema: essentialInput(input),
    annotations,
  }));
  const errors = Object.fromEntries(tools.map(({ name, errors }) => [name, errors]));
  return sourceFile("src/generated/mcp/listing.gen.ts", FROM, (source) => {
    source.importTypes("@modelcontextprotocol/server", ["Tool"]);
    source.importTypes("/src/generated/errors.gen.ts", ["ErrorCode"]);
    source.importTypes(`/${TYPES}`, ["ToolName"]);
    source.add([
      `export const TOOL_LISTING: Tool[] = ${literal(listed)};`,
      `export const TOOL_LISTINGS: Record<"all" | "essential", Tool[]> = { all: TOOL_LISTING, essential: ${literal(essential)} };`,
      `export const TOOL_ERRORS: Record<ToolName, ErrorCode[]> = ${literal(errors)};`,
    ]);
  });
}

function essentialResults(): Promise<Output> {
  const rows = essentialTools.map(({ name, output }) => [name, essentialFields(output)]);
  return sourceFile("src/generated/mcp/essential.gen.ts", FROM, (source) => {
    source.importTypes(`/${TYPES}`, ["ToolName"]);
    source.add([
      "/** The fields to keep, in order. `usual` is a value to leave out, and `fields` narrows an object. */\nexport interface EssentialFields { [name: string]: { usual?: unknown; fields?: EssentialFields } }",
      `export const ESSENTIAL_RESULTS: Partial<Record<ToolName, EssentialFields>> = ${literal(Object.fromEntries(rows))};`,
    ]);
  });
}

/** Checking an input also fills in its defaults. Outputs are checked only by tests and the contract suite. */
async function checks(side: "input" | "output", schemaOf: (tool: McpTool) => Schema) {
  const typeOf = (tool: McpTool) => tool[`${side}Type`];
  const stem = `src/generated/mcp/${side}s`;
  const validators = new Validators(
    Object.fromEntries(tools.map((tool) => [typeOf(tool), schemaOf(tool)])),
    { useDefaults: true },
  );
  const exports = Object.fromEntries(tools.map((tool) => [`is${typeOf(tool)}`, typeOf(tool)]));
  const table = await sourceFile(`src/generated/mcp/${side}-checks.gen.ts`, FROM, (source) => {
    source.import(`/${stem}.gen.js`, Object.keys(exports));
    const rows = tools.map((tool) => `${tool.name}: is${typeOf(tool)},`);
    source.add(`export const ${side.toUpperCase()}_CHECKS = {${rows.join("\n")}};`);
  });
  return [...(await validators.files(stem, FROM, exports, `/${TYPES}`)), table];
}
