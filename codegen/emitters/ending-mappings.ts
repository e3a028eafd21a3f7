import type { EndingMappingsTable, EndingRow } from "../generated/ending-mappings.gen.ts";
import type { FailureMappingsTable, FailureRow } from "../generated/failure-mappings.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { loadTable } from "../lib/table.ts";
import { closedValidator } from "../model/acp.ts";
import { checkErrorCode } from "../model/errors.ts";

const endingTable = loadTable<EndingMappingsTable>("schemas/mappings/endings.yaml");
const failureTable = loadTable<FailureMappingsTable>("schemas/mappings/failures.yaml");

/** A name that no row has, to reach each table's default. */
const UNLISTED = "unlisted";

export function emit(): Promise<Output[]> {
  for (const [kind, { stopReason }] of Object.entries(endingTable.data.endings)) {
    if (!stopReason) continue;
    endingTable.check(["endings", kind], { stopReason }, closedValidator("PromptResponse"));
  }
  const seen = new Set<string>();
  failureTable.data.failures.forEach(({ codes, error }, i) => {
    checkErrorCode(failureTable, ["failures", i, "error"], error);
    for (const code of codes ?? failureTable.fail(["failures", i], "the row needs `codes`")) {
      if (seen.has(code)) failureTable.fail(["failures", i], `unused row: ${code} already has one`);
      seen.add(code);
    }
  });
  checkErrorCode(failureTable, ["otherwise", "error"], failureTable.data.otherwise.error);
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
