import { VERSION } from "../../../package.ts";
import { count, OUTCOMES, type Report } from "../play/results.ts";

/** The version of the JSON that `--json` writes. */
const FORMAT = 1;

/** Without times and transcripts, so that two runs can be compared. */
export function jsonReport(report: Report): string {
  const totals = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(report, outcome)]));
  const cases = report.results.map(({ id, level, outcome, reason }) => ({
    id,
    level,
    outcome,
    reason,
  }));
  return `${JSON.stringify({ format: FORMAT, suite: VERSION, subject: report.subject, totals, cases }, undefined, 2)}\n`;
}
