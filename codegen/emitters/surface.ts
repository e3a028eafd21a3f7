import type { TypedRow } from "../generated/dsh-surface.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, type SourceBuilder } from "../lib/source.ts";
import {
  checkSurface,
  eventRows,
  imports,
  isAlternative,
  optionalServices,
  profileRows,
  promises,
  serviceOf,
  serviceRows,
  SURFACE_FILES,
  type Row,
} from "../model/surface.ts";

export async function emit(): Promise<Output[]> {
  checkSurface();
  return [
    await sourceFile("src/generated/dsh/services.gen.ts", SURFACE_FILES, addTypes),
    await sourceFile("src/generated/dsh/surface.gen.ts", SURFACE_FILES, addLists),
    await sourceFile("test/generated/guard-rows.gen.ts", SURFACE_FILES, addGuardRows),
  ];
}

const isOptional = (row: Row<TypedRow>) => Boolean(row.without ?? row.or) || isAlternative(row);
const union = (names: string[]) => names.map(literal).join(" | ");
const field = (name: string, row: Row<TypedRow>) =>
  `/** ${row.use} */\n${literal(name)}${isOptional(row) ? "?" : ""}: ${row.type};`;

function addTypes(source: SourceBuilder): void {
  for (const [from, lists] of Map.groupBy(imports, ([path]) => path)) {
    source.importTypes(from, lists.flatMap(([, names]) => names).sort());
  }
  const services = [...Map.groupBy(serviceRows, serviceOf)].map(([service, rows]) =>
    rows[0]!.name === service
      ? field(service, rows[0]!)
      : `${service}: {\n${rows.map((row) => field(row.name.split(".")[1]!, row)).join("\n")}\n};`,
  );
  const wrapped = serviceRows
    .filter((row) => row.wrapped)
    .map(({ name, type }) => `${literal(name)}: ${type};`);
  source.add([
    `export interface Services {\n${services.join("\n")}\n}`,
    `export type OptionalService = ${union(optionalServices.map(({ name }) => name))};`,
    `export interface WrappedMethods {\n${wrapped.join("\n")}\n}`,
    `declare module "@deepseek-ai/cordis" {
      interface Context extends Services {}
      interface Events {\n${eventRows.map((row) => field(row.name, row)).join("\n")}\n}
    }`,
  ]);
}

function addLists(source: SourceBuilder): void {
  const required = (kind: string) =>
    serviceRows
      .filter((row) => row.kind === kind && !row.without && !isAlternative(row))
      .map(({ name, or }) => (or ? [name, or] : [name]));
  const byName = <Item extends { name: string }>(items: Item[], value: (item: Item) => unknown) =>
    literal(Object.fromEntries(items.map((item) => [item.name, value(item)])));
  source.add([
    `/** dsh must have one of the names in each list. */
    export const NEEDS = ${literal(required("need"))};`,
    `export const GUARDS = ${literal(required("guard"))};`,
    `export const OPTIONAL_SERVICES = ${literal(optionalServices.map(({ name }) => name))};`,
    `export const PROFILE_ROWS = ${byName(profileRows, ({ ids }) => ids)};`,
    `export const PROMISES = ${byName(promises, ({ value }) => value)};`,
    "export type PromiseName = keyof typeof PROMISES;",
  ]);
}

/** Each way in which the tested dsh could drop a guard, for the test that tries them all. */
function addGuardRows(source: SourceBuilder): void {
  const isGuard = ({ kind }: { kind: string }) => kind === "guard";
  const methods = serviceRows.filter((row) => isGuard(row) && !row.since);
  const breaks = [
    ...methods.map((row) => ({ ...row, how: "removed" })),
    ...methods.filter(({ wrapped }) => wrapped).map((row) => ({ ...row, how: "bypassed" })),
    ...eventRows.filter(isGuard).map((row) => ({ ...row, how: "no longer sent" })),
    ...profileRows
      .filter(isGuard)
      .flatMap((row) => row.ids.map((name) => ({ ...row, name, how: "renamed" }))),
  ];
  const list = breaks.map(({ name, how, keeps }) => ({ name, how, keeps }));
  source.add(`export const GUARD_BREAKS = ${literal(list)};`);
}
