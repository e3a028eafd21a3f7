import { Document, visit } from "yaml";
import meta from "../../../schemas/meta/cases.schema.json" with { type: "json" };
import type { Case } from "../../../src/commands/contract/steps.ts";
import { capabilities } from "../../model/acp.ts";
import { cases } from "../../model/cases.ts";
import { clientResults, hasFailed, notExercised } from "../client-results.ts";
import { capabilityLink, casesPath, driverLink, groupOf, PATHS } from "../lib/links.ts";
import {
  blocks,
  code,
  commas,
  fence,
  heading,
  link,
  list,
  sentences,
  strong,
  table,
} from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const LEVELS = meta.$defs.WrittenCase.properties.level.enum;
const groups = [...Map.groupBy(cases, ({ id }) => groupOf(id))].sort(([a], [b]) =>
  a.localeCompare(b, "en"),
);

export const cataloguePage = (): Page => ({
  path: PATHS.cases,
  title: "Case catalogue",
  summary: `The ${cases.length} cases that the contract suite plays against a client.`,
  source: "schemas/cases",
  body: [
    [
      link("Testing your client", "/testing-your-client.md"),
      " explains how to run them, and the levels.",
    ],
    table(
      ["Group", ...LEVELS.map(code)],
      groups.map(([group, rows]) => [
        link(code(group), casesPath(group)),
        ...LEVELS.map((wanted) => String(rows.filter(({ level }) => level === wanted).length)),
      ]),
    ),
    heading(2, "Reading a case"),
    meta.description,
    ["Each line is a step. ", meta.$defs.Step.description],
    table(
      ["Word", "Meaning"],
      Object.entries(meta.$defs.Step.properties).map(([word, { description }]) => [
        code(word),
        description,
      ]),
    ),
  ],
});

export const casePages = (): Page[] =>
  groups.map(([group, rows]) => ({
    path: casesPath(group),
    title: `Cases: ${group}`,
    body: [
      [
        `To run only these, pass \`--case ${group}\`. `,
        link("Reading a case", `${PATHS.cases}#reading-a-case`),
        " explains the steps.",
      ],
      ...rows.map(entry),
    ],
  }));

function entry({ id, protocol, summary, level, needs, rule, slow, steps }: Case) {
  const needed =
    needs && (protocol === "acp" && needs in capabilities ? capabilityLink(needs) : code(needs));
  const results = clientResults.flatMap(({ driver, cases: rows }) =>
    rows.filter((row) => row.id === id).map((row) => ({ ...row, driver })),
  );
  const unexercised = clientResults.filter((run) => notExercised(run).some((row) => row.id === id));
  const drivers = (label: string, rows: { driver: string }[]) =>
    rows.length > 0 &&
    sentences(strong(label), commas(rows.map(({ driver }) => driverLink(driver))));
  return blocks(
    heading(2, id),
    sentences(summary, slow && "It runs only with `--slow`."),
    list([
      sentences(
        strong("Level:"),
        commas([code(level), needed && ["for ", needed], ["by ", link("this rule", rule)]]),
      ),
      drivers(
        "Passed:",
        results.filter(({ outcome }) => outcome === "passed"),
      ),
      drivers("Failed:", results.filter(hasFailed)),
      drivers("Not exercised:", unexercised),
    ]),
    fence("yaml", conversation(steps)),
  );
}

/** As cases are written: a step's value on one line, unless it is long. */
function conversation(steps: Case["steps"]): string {
  const document = new Document(steps, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(key, node) {
      node.flow = key === "value" && JSON.stringify(node).length < 56;
    },
  });
  return document.toString({ lineWidth: 72 });
}
