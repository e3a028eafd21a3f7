import { camelCase, kebabCase } from "../lib/names.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, stubFile } from "../lib/source.ts";
import { FROM, tools, type McpTool } from "../model/mcp.ts";

const ROUTE = "/src/handlers/mcp/route.ts";
const handlerFile = ({ stem }: McpTool) => `/src/handlers/mcp/tools/${kebabCase(stem)}.ts`;

export function emit(): Promise<Output[]> {
  return Promise.all([routes(), contractTest(), ...tools.map(handlerStub)]);
}

/** Imports each handler by its tool's name, so that a missing one fails the type check. */
function routes(): Promise<Output> {
  return sourceFile("src/generated/mcp/routes.gen.ts", FROM, (source) => {
    for (const tool of tools) source.import(handlerFile(tool), [camelCase(tool.stem)]);
    source.import(ROUTE, ["route"]);
    const rows = tools.map(({ name, stem }) => `route(${literal(name)}, ${camelCase(stem)}),`);
    source.add(`export const ROUTES = new Map([${rows.join("\n")}]);`);
  });
}

function contractTest(): Promise<Output> {
  return sourceFile("test/generated/mcp-tools.gen.test.ts", FROM, (source) => {
    source.import("vitest", ["describe", "test"]);
    source.import("/test/support/tool-contract.ts", ["playExamples", "playRefusals", "TRANSPORTS"]);
    const cases = tools.flatMap(({ name }) => [
      `test("${name} gives the results of its examples", () => playExamples(transport, "${name}"));`,
      `test("${name} refuses each wrong argument by name", () => playRefusals(transport, "${name}"));`,
    ]);
    source.add(`describe.each(TRANSPORTS)("over %s", (transport) => {${cases.join("\n")}});`);
  });
}

function handlerStub(tool: McpTool): Promise<Output> {
  return stubFile(handlerFile(tool).slice(1), (source) => {
    source.importTypes(ROUTE, ["Handler"]);
    source.add(
      `export const ${camelCase(tool.stem)}: Handler<${literal(tool.name)}> = (_input, _call) => {
        throw new Error(${literal(`${tool.name} is not written yet`)});
      };`,
    );
  });
}
