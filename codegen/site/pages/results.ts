import { cases } from "../../model/cases.ts";
import {
  clientResults,
  hasFailed,
  notExercised,
  RESULTS,
  type ClientResults,
} from "../client-results.ts";
import { caseLink, driverLink, PATHS } from "../lib/links.ts";
import { blocks, code, commas, folded, heading, link, table, verbatim } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const known = new Set(cases.map(({ id }) => id));
const caseName = ({ id }: { id: string }) => (known.has(id) ? caseLink(id) : code(id));
const clientOf = ({ subject: { name, version } }: ClientResults) => verbatim(`${name} ${version}`);

export const resultsPage = (): Page => ({
  path: PATHS.results,
  title: "Client results",
  summary: "How real clients and SDKs do in the contract suite.",
  source: RESULTS,
  body: [
    [
      "An SDK's result is that of a small client that we wrote on it. A case that was not exercised is not a pass: the driver could not perform or see it, or the client does not advertise it. ",
      link("Testing your client", "/testing-your-client.md"),
      " shows how to get your own.",
    ],
    table(
      ["Driver", "Client", "Passed", "Failed", "Not exercised"],
      clientResults.map((run) => [
        driverLink(run.driver),
        clientOf(run),
        String(run.cases.filter(({ outcome }) => outcome === "passed").length),
        String(run.cases.filter(hasFailed).length),
        String(notExercised(run).length),
      ]),
    ),
    ...clientResults.map(entry),
  ],
});

function entry(run: ClientResults) {
  const failed = run.cases.filter(hasFailed);
  const skipped = notExercised(run);
  return blocks(
    heading(2, verbatim(run.driver)),
    [
      clientOf(run),
      ` over ${run.subject.protocol.toUpperCase()}, with version ${run.suite} of the suite. To repeat the run: `,
      code(`scripts/contract-results ${run.driver}`),
      ".",
    ],
    failed.length === 0 && "No case failed.",
    table(
      ["Failed case", "Level", "Why"],
      failed.map((row) => [caseName(row), code(row.level), verbatim(row.reason ?? "")]),
    ),
    skipped.length > 0 &&
      folded(
        `${skipped.length} not exercised`,
        table(
          ["Why", "Cases"],
          [...Map.groupBy(skipped, ({ reason = "" }) => reason)].map(([reason, rows]) => [
            verbatim(reason),
            commas(rows.map(caseName)),
          ]),
        ),
      ),
  );
}
