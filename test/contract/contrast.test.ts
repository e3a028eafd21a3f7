import { expect, test } from "vitest";
import { judge } from "../../src/commands/contract/play/judge.ts";
import { Transcript } from "../../src/commands/contract/play/transcript.ts";
import { Failure } from "../../src/commands/contract/play/verdicts.ts";
import { htmlReport } from "../../src/commands/contract/report/html.ts";

const LONG = "x".repeat(5000);

async function shown(expected, observed) {
  const heading = { id: "a/b", level: "must", summary: "A case.", rule: "https://example.com" };
  const result = await judge(heading, new Transcript(), async () => {
    throw new Failure("It differs.", expected, observed);
  });
  const html = htmlReport({ subject: { protocol: "acp", role: "client" }, results: [result] });
  return [...html.matchAll(/<dd>([^<]*)/g)].map((match) => match[1]);
}

test("the report shows where two long texts differ", async () => {
  const lead = `(answer, from character 4941) ${"x".repeat(60)}`;
  expect(await shown({ answer: `${LONG}left` }, { other: LONG, answer: `${LONG}right` })).toEqual([
    `${lead}left`,
    `${lead}right`,
  ]);
});

test("the report names the item that a long list lacks, or has too many", async () => {
  expect(await shown([LONG, "last"], [LONG])).toEqual(["(1) last", "(1) null"]);
  expect(await shown([LONG], [LONG, "extra"])).toEqual(["(1) null", "(1) extra"]);
});

test("short values are shown whole", async () => {
  expect(await shown([1, 2], [1, 3])).toEqual(["[1,2]", "[1,3]"]);
});
