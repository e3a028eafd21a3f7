// The whole catalogue: the cases written in schemas/cases/, and those that follow from the other schemas.
import type { ValidateFunction } from "ajv/dist/2020.js";
import {
  expand,
  featuresOfView,
  fill,
  patched,
  type Case,
  type Protocol,
  type Step,
} from "../../src/commands/contract/steps.ts";
import { explainFailure, type Validator } from "../../src/support/validation.ts";
import type { CasesTable } from "../generated/cases.gen.ts";
import { loadTables, TableError } from "../lib/table.ts";
import { Validators } from "../lib/validators.ts";
import { closedValidator, methods } from "./acp.ts";
import { mappingCases } from "./cases-mappings.ts";
import { mcpToolCases, withWholeResults } from "./cases-mcp.ts";
import { methodCases } from "./cases-methods.ts";
import {
  declarations,
  openingsOf,
  usualResults,
  vocabulary,
  type Draft,
} from "./cases-vocabulary.ts";
import { tools } from "./mcp.ts";

export { vocabulary };

const MODIFIERS = ["with", "session", "id", "times", "split", "unknown"];
const toolResults = new Validators(
  Object.fromEntries(tools.map(({ name, output }) => [name, output])),
);
const ids = new Set<string>();

export const cases: Case[] = [
  ...[...written("acp"), ...methodCases(), ...mappingCases()].map((draft) => finish("acp", draft)),
  ...[...written("mcp"), ...mcpToolCases()].map((draft) => finish("mcp", draft)),
];

function written(protocol: Protocol): Draft[] {
  return loadTables<CasesTable>(`schemas/cases/${protocol}/*.yaml`).flatMap((table) =>
    table.data.map((row, i) => ({
      ...row,
      source: table.file,
      fail: (step, message) => table.fail(step < 0 ? [i] : [i, "steps", step], message),
    })),
  );
}

function finish(protocol: Protocol, { fail: failAt, ...draft }: Draft): Case {
  const fail = (message: string, step = -1): never => {
    if (failAt) failAt(step, message);
    throw new TableError(`${draft.source}: the case ${draft.id}: ${message}`);
  };
  if (ids.has(draft.id)) fail(`${draft.id} is already a case`);
  ids.add(draft.id);
  if (draft.needs && !(draft.needs in declarations[protocol])) {
    fail(`${draft.needs} is not a capability`);
  }
  if (draft.level === "if-advertised" && !draft.needs) fail("name the capability in `needs`");
  const [site = "", ...page] = draft.rule.split("/");
  const base = vocabulary.rules[site] ?? fail(`${site} is not in the vocabulary's rules`);

  const steps = withWholeResults(draft.steps);
  const opening = openingsOf(protocol)[draft.from ?? "ready"];
  const check = stepChecker(protocol);
  for (const [i, step] of [...opening, ...steps].entries()) {
    const problem = check(step);
    // A method that is not in the vocabulary yet is its own action.
    if (problem && (failAt || !step.user)) fail(problem, i - opening.length);
  }

  const all = [...opening, ...steps].flatMap(expand);
  const features = {
    actions: [...new Set(all.flatMap(({ user }) => user?.do ?? []))],
    shows: [...new Set(all.flatMap(({ shows = {} }) => featuresOfView(shows)))],
  };
  return { protocol, ...draft, rule: [base, ...page].join("/"), features, steps };
}

/** Gives what is wrong with each step of one conversation. What the agent sends is held to the bridge's own schemas. */
function stepChecker(protocol: Protocol): (step: Step) => string | undefined {
  const { actions, shows: fields } = vocabulary[protocol];
  const rowOf = (name: string | undefined) => methods.find(({ method }) => method === name);
  const open: Step[] = [];

  function check(step: Step): string | undefined {
    const { user, shows, ready, client, reply, usual, ask, notify, id } = step;
    if (user && !(user.do in actions)) return `${user.do} is not an action`;
    const stray = featuresOfView(shows ?? ready ?? {}).find((field) => !(field in fields));
    if (stray) return `${stray} is not a field of the view`;
    if (
      client &&
      (protocol === "acp" ? rowOf(client)?.resultType : !client.startsWith("notifications/"))
    ) {
      open.push(step);
    }
    if (reply ?? usual ?? step.fail) {
      const at = open.findLastIndex((request) => id === undefined || request.id === id);
      if (at < 0) return "no request is open";
      const [{ client: method, with: params }] = open.splice(at, 1) as [Step];
      if (step.fail || step.unknown) return undefined;
      const result = reply ?? patched(usualResults[protocol][method!], usual);
      if (protocol === "acp") return faultIn(result, closedValidator(rowOf(method)!.resultType!));
      const tool = toolResults.of(String(params?.name));
      return result.structuredContent ? faultIn(result.structuredContent, tool) : undefined;
    }
    if (protocol === "mcp" || !(ask ?? notify) || step.unknown) return undefined;
    const row = rowOf(ask ?? notify);
    return row
      ? faultIn(step.with, closedValidator(row.paramsType))
      : "the bridge has no such method";
  }

  return (step) => {
    const verbs = Object.keys(step).filter((key) => !MODIFIERS.includes(key));
    if (verbs.length !== 1) return `a step has one verb, not ${verbs.join(" and ") || "none"}`;
    return expand(step).map(check).find(Boolean);
  };
}

function faultIn(value: unknown, validate: ValidateFunction): string | undefined {
  if (validate(fill(value, {}))) return undefined;
  return explainFailure(validate as Validator<unknown>, "the frame");
}
