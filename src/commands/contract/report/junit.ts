import { escapeMarkup as escape } from "./escape.ts";
import { failureText } from "./failure-text.ts";
import { count, titleOf, type Report, type Result } from "../play/results.ts";

export function junitReport(report: Report): string {
  const skipped = count(report, "not-exercised") + count(report, "known-failure");
  const totals = `tests="${report.results.length}" failures="${count(report, "failed")}" skipped="${skipped}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="${escape(titleOf(report))}" ${totals}>`,
    ...report.results.map(testCase),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function testCase(result: Result): string {
  const { id, outcome, reason = "", seconds } = result;
  const body = {
    passed: "",
    failed: `<failure message="${escape(reason)}">${escape(failureText(result))}</failure>`,
    "known-failure": `<skipped message="Known failure: ${escape(reason)}"/>`,
    "not-exercised": `<skipped message="Not exercised: ${escape(reason)}"/>`,
  }[outcome];
  const group = escape(id.slice(0, id.lastIndexOf("/")));
  return `    <testcase classname="${group}" name="${escape(id)}" time="${seconds.toFixed(3)}">${body}</testcase>`;
}
