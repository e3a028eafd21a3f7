import { camelCase, kebabCase } from "../lib/names.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, stubFile } from "../lib/source.ts";
import { methods, type Method } from "../model/acp.ts";

const FROM = "schemas/acp/methods.yaml";
const INBOUND = "/src/generated/acp/inbound.gen.js";
const ROUTE = "/src/handlers/acp/route.ts";

const agentMethods = methods.filter(({ side }) => side === "agent");
const handlerFile = ({ method }: Method) => `/src/handlers/acp/methods/${kebabCase(method)}.ts`;

export function emit(): Promise<Output[]> {
  return Promise.all([agentRoutes(), clientResults(), ...agentMethods.map(handlerStub)]);
}

/** Imports each handler by its method's name, so that a missing one fails the type check. */
function agentRoutes(): Promise<Output> {
  return sourceFile("src/generated/acp/routes.gen.ts", FROM, (source) => {
    for (const row of agentMethods) source.import(handlerFile(row), [camelCase(row.method)]);
    source.import(ROUTE, ["notification", "request"]);
    source.import(
      INBOUND,
      agentMethods.map(({ paramsType }) => `is${paramsType}`),
    );
    const routes = agentMethods.map(
      ({ method, paramsType, resultType }) =>
        `${resultType ? "request" : "notification"}(${literal(method)}, is${paramsType}, ${camelCase(method)}),`,
    );
    source.add(`export const ROUTES = [${routes.join("\n")}];`);
  });
}

function clientResults(): Promise<Output> {
  const requests = methods.filter(({ side, resultType }) => side === "client" && resultType);
  return sourceFile("src/generated/acp/client-results.gen.ts", FROM, (source) => {
    source.import(
      INBOUND,
      requests.map(({ resultType }) => `is${resultType}`),
    );
    const rows = requests.map(({ method, resultType }) => `${literal(method)}: is${resultType},`);
    source.add(`export const CLIENT_RESULTS = {${rows.join("\n")}};`);
  });
}

function handlerStub(row: Method): Promise<Output> {
  return stubFile(handlerFile(row).slice(1), (source) => {
    source.importTypes(ROUTE, ["Handler"]);
    source.add(
      `export const ${camelCase(row.method)}: Handler<${literal(row.method)}> = (_params, _connection) => {
        throw new Error(${literal(`${row.method} is not written yet`)});
      };`,
    );
  });
}
