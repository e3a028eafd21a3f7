import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { DshSurfaceTable, Kind, ProfileRows, TypedRow } from "../generated/dsh-surface.gen.ts";
import { ROOT } from "../lib/output.ts";
import { loadTables } from "../lib/table.ts";

export const SURFACE_FILES = "schemas/dsh/surface*.yaml";

type Section = Exclude<keyof DshSurfaceTable, "imports">;
type Named<Value> = { name: string; value: Value; fail(message: string): never };
export type Row<Fields> = Fields & { name: string; kind: Kind; fail(message: string): never };

const tables = loadTables<DshSurfaceTable>(SURFACE_FILES);

/** One section of all the files together. */
function section<Value>(key: Section): Named<Value>[] {
  const entries = new Map<string, Named<Value>>();
  for (const table of tables) {
    for (const [name, value] of Object.entries(table.data[key] ?? {})) {
      const fail = (message: string) => table.fail([key, name], message);
      if (entries.has(name)) fail(`${name} is already in another of ${SURFACE_FILES}`);
      entries.set(name, { name, value: value as Value, fail });
    }
  }
  return [...entries.values()];
}

const rows = <Fields>(key: Section): Row<Fields>[] =>
  section<Fields>(key).map(({ value, ...row }) => ({ kind: "need", ...value, ...row }));

export const imports = tables.flatMap(({ data }) => Object.entries(data.imports ?? {}));
export const promises = section<string>("promises");
export const optionalServices = section<string>("optionalServices");
export const serviceRows = rows<TypedRow>("services");
export const eventRows = rows<TypedRow>("events");
export const profileRows = rows<ProfileRows>("profileRows");

export const serviceOf = ({ name }: { name: string }): string => name.split(".")[0]!;
export const isAlternative = ({ name }: { name: string }): boolean =>
  serviceRows.some(({ or }) => or === name);

export function checkSurface(): void {
  const all = [...serviceRows, ...eventRows, ...profileRows];
  for (const { name, kind, keeps, fail } of all) {
    if ((kind === "guard") !== Boolean(keeps)) {
      fail(`${name}: a guard, and only that, has \`keeps\``);
    }
    const unknown = keeps?.find((kept) => !promises.some((promise) => promise.name === kept));
    if (unknown) fail(`${name} keeps ${unknown}, which is not under \`promises\``);
  }
  for (const { name, fail } of promises) {
    if (!all.some(({ keeps }) => keeps?.includes(name))) fail(`no guard keeps ${name}`);
  }
  for (const { or, fail } of serviceRows) {
    if (or && !serviceRows.some(({ name }) => name === or)) fail(`${or} is not a row`);
  }
  checkAgainstCode();
}

function checkAgainstCode(): void {
  const files = globSync("src/{core,dsh,launcher/profile}/**/*.ts", { cwd: ROOT });
  const code = files.map((file) => readFileSync(join(ROOT, file), "utf8")).join("\n");
  for (const { name, fail } of [...serviceRows, ...eventRows, ...profileRows]) {
    if (!new RegExp(`\\b${name.split(".").at(-1)}\\b`).test(code)) fail(`unused row: ${name}`);
  }
  // Cordis's types let `get` take any name, so the type check would not notice.
  for (const [, name] of code.matchAll(/(?:[cC]tx|scope)\.get\("(\w+)"\)/g)) {
    if (serviceRows.some((row) => serviceOf(row) === name)) continue;
    tables[0]!.fail(
      [],
      `the code uses dsh's service ${name}, which has no row in ${SURFACE_FILES}`,
    );
  }
}
