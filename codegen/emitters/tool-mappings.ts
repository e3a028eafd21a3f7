import toolsSchema from "../../schemas/meta/tool-mappings.schema.json" with { type: "json" };
import type { ToolRow } from "../generated/tool-mappings.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { definitions } from "../model/acp.ts";
import { toolTable as table } from "../model/mappings.ts";

const { tools, otherwise } = table.data;
const columns = toolsSchema.$defs.ToolRow.properties;
const argumentColumns = Object.entries(columns).filter(([, column]) => "pattern" in column);

export function emit(): Promise<Output[]> {
  return Promise.all([toolTable(), contractTest()]);
}

/** A row as data, with each `$.name` reduced to the argument's name. */
const specOf = ({ names: _names, examples: _examples, result = "text", ...row }: ToolRow) =>
  JSON.stringify({ ...row, result }, (_key, value: unknown) =>
    typeof value === "string" ? value.replace(/^\$\./, "") : value,
  );

function toolTable(): Promise<Output> {
  const union = (values: unknown[]) => values.map(literal).join(" | ");
  return sourceFile("src/generated/mappings/tools.gen.ts", table.file, (source) => {
    source.file.addInterface({
      name: "ToolSpec",
      isExported: true,
      properties: [
        { name: "kind", type: union(definitions.ToolKind!.oneOf!.map((kind) => kind.const)) },
        { name: "effect", type: union(columns.effect.enum) },
        { name: "result", type: union(columns.result.enum) },
        { name: "verb", hasQuestionToken: true, type: "string" },
        { name: "raw", hasQuestionToken: true, type: "Record<string, string>" },
        ...argumentColumns.map(([name]) => ({ name, hasQuestionToken: true, type: "string" })),
      ],
    });
    const cases = tools.map(
      (row) =>
        `${row.names!.map((name) => `case ${literal(name)}:`).join("\n")} return ${specOf(row)};`,
    );
    source.add([
      `/** The fields of a spec that name one of the call's arguments. */
      export type ArgumentRole = ${union(argumentColumns.map(([name]) => name))};`,
      `export function toolSpec(name: string): ToolSpec {
        switch (name) { ${cases.join("\n")} default: return ${specOf(otherwise)}; }
      }`,
    ]);
  });
}

function contractTest(): Promise<Output> {
  return sourceFile("test/generated/tool-mappings.gen.test.ts", table.file, (source) => {
    source.import("vitest", ["expect", "test"]);
    source.import("/test/support/projection.ts", ["cardFor"]);
    for (const { names = [], kind, examples } of [...tools, otherwise]) {
      examples.forEach(({ name: only, args, card }, i) => {
        for (const name of only ? [only] : names) {
          source.add(`test(${literal(`${name}, example ${i + 1}`)}, () => {
            expect(cardFor(${literal(name)}, ${literal(args)})).toMatchObject(${literal({ kind, ...card })});
          });`);
        }
      });
    }
  });
}
