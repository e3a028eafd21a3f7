import type { EndingRow } from "../generated/ending-mappings.gen.ts";
import type { FailureRow } from "../generated/failure-mappings.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { endingTable, failureTable } from "../model/mappings.ts";

/** A name that no row has, to reach each table's default. */
const UNLISTED = "unlisted";

export function emit(): Promise<Output[]> {
  return Promise.all([lookUps(), contractTest()]);
}

function lookUps(): Promise<Output> {
  const { endings, otherwise: otherEnding } = endingTable.data;
  const { failures, otherwise: otherFailure } = failureTable.data;
  const ending = (row: EndingRow) => `return ${literal({ stopReason: null, ...row })} as const;`;
  const failure = ({ error, remedy }: FailureRow) =>
    `return ${literal({ error, remedy })} as const;`;
  const cases = (names: string[]) => names.map((name) => `case ${literal(name)}:`).join("\n");

  return sourceFile("src/generated/mappings/endings.gen.ts", "schemas/mappings/", (source) => {
    source.add([
      `export function endingSpec(kind: string | undefined) { switch (kind) {
        ${Object.entries(endings)
          .map(([kind, row]) => cases([kind]) + ending(row))
          .join("\n")}
        default: ${ending(otherEnding)}
      } }`,
      `export function failureSpec(code: string) { switch (code) {
        ${failures.map((row) => cases(row.codes!) + failure(row)).join("\n")}
        default: ${failure(otherFailure)}
      } }`,
    ]);
  });
}

function contractTest(): Promise<Output> {
  const { endings, otherwise: otherEnding } = endingTable.data;
  const { failures, otherwise: otherFailure } = failureTable.data;
  return sourceFile("test/generated/ending-mappings.gen.test.ts", "schemas/mappings/", (source) => {
    source.import("vitest", ["expect", "test"]);
    source.import("/test/support/projection.ts", ["responseFor"]);
    const addTest = (title: string, ending: object, response: object) =>
      source.add(`test(${literal(title)}, () => {
        expect(responseFor(${literal(ending)})).toMatchObject(${literal(response)});
      });`);

    for (const [kind, { stopReason }] of Object.entries({ ...endings, [UNLISTED]: otherEnding })) {
      addTest(
        `the ending ${kind}`,
        { kind },
        stopReason ? { stopReason } : { code: "turn_failed" },
      );
    }
    for (const { codes = [UNLISTED], error, remedy } of [...failures, otherFailure]) {
      for (const code of codes) {
        const ending = { kind: "error", error: { code, message: "It broke" } };
        addTest(`the failure ${code}`, ending, { code: error, message: `It broke. ${remedy}` });
      }
    }
  });
}
