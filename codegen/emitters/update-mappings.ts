import type { UpdateMappingRow } from "../generated/update-mappings.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile, stubFile } from "../lib/source.ts";
import { pathExpression, templateExpression } from "../lib/template.ts";
import { mappingTable as table } from "../model/mappings.ts";

const VIEW = "/src/handlers/acp/session-view.ts";
const fileOf = (subject: string) => `/src/handlers/mappings/${subject}.ts`;

/** The rows that call a function, by the file that holds it. */
const subjects = Map.groupBy(
  table.data.filter(({ call }) => call),
  ({ call }) => call!.split(".")[0]!,
);

export function emit(): Promise<Output[]> {
  return Promise.all([projection(), contractTest(), ...subjects.entries().map(stub)]);
}

function projection(): Promise<Output> {
  return sourceFile("src/generated/mappings/updates.gen.ts", table.file, (source) => {
    source.importTypes("/src/generated/events.gen.ts", ["SessionEvent"]);
    source.importTypes(VIEW, ["SessionView"]);
    for (const subject of subjects.keys()) {
      const moduleSpecifier = source.specifier(fileOf(subject));
      source.file.addImportDeclaration({ moduleSpecifier, namespaceImport: subject });
    }
    const cases = Map.groupBy(table.data, ({ event }) => event)
      .entries()
      .map(([event, rows]) => `case ${literal(event)}: ${rows.map(statement).join("\n")} return;`);
    source.file.addFunction({
      name: "project",
      isExported: true,
      parameters: [
        { name: "{ type, data }", type: "SessionEvent" },
        { name: "view", type: "SessionView" },
      ],
      returnType: "void",
      statements: `switch (type) {${[...cases].join("\n")}}`,
    });
  });
}

function statement({ when = {}, needs, emit, call }: UpdateMappingRow): string {
  const conditions = Object.entries(when).map(
    ([path, value]) => `${pathExpression(path, "data")} === ${literal(value)}`,
  );
  if (needs) conditions.push(`view.capabilities.${needs}`);
  const action = call ? `${call}(data, view);` : `view.send(${templateExpression(emit, "data")});`;
  return conditions.length > 0 ? `if (${conditions.join(" && ")}) {${action}}` : action;
}

function stub([subject, rows]: [string, UpdateMappingRow[]]): Promise<Output> {
  return stubFile(fileOf(subject).slice(1), (source) => {
    source.importTypes(VIEW, ["Mapping"]);
    for (const { event, call } of rows) {
      source.add(`export const ${call!.split(".")[1]}: Mapping<${literal(event)}> = (_data, _view) => {
        throw new Error(${literal(`${call} is not written yet`)});
      };`);
    }
  });
}

function contractTest(): Promise<Output> {
  return sourceFile("test/generated/update-mappings.gen.test.ts", table.file, (source) => {
    source.import("vitest", ["expect", "test"]);
    source.import("/test/support/projection.ts", ["updatesFor"]);
    for (const { event, summary, examples } of table.data) {
      examples.forEach(({ data, updates, ...context }, i) => {
        source.add(`test(${literal(`${event}, example ${i + 1}: ${summary}`)}, () => {
          const updates = updatesFor(${literal({ type: event, data })}, ${literal(context)});
          expect(updates).toEqual(${literal(updates)});
        });`);
      });
    }
  });
}
