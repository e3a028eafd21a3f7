import { VERSION } from "../../../package.ts";
import { escapeMarkup as escape } from "./escape.ts";
import {
  count,
  titleOf,
  wordsFor,
  type Outcome,
  type Report,
  type Result,
} from "../play/results.ts";

const ORDER: Outcome[] = ["failed", "known-failure", "not-exercised", "passed"];

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --dim: light-dark(#59636e, #9198a1) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin-bottom: 0 }
h2 { margin-top: 2rem; color: var(--tone) }
h2::first-letter { text-transform: uppercase }
.failed { --tone: light-dark(#c9182b, #ff7b72) }
.known-failure { --tone: light-dark(#8a5c00, #e3b341) }
.not-exercised { --tone: var(--dim) }
.passed { --tone: light-dark(#17702f, #56d364) }
nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); gap: .75rem }
nav a { padding: .5rem 1rem; border: 1px solid var(--line); border-radius: 6px; color: var(--tone); text-decoration: none }
nav b { display: block; font-size: 1.75rem }
details { padding: .4rem 0; border-top: 1px solid var(--line) }
details details { margin-left: 1rem; border: 0 }
summary { cursor: pointer }
small, dt, header p { color: var(--dim) }
code, dl { font: 13px/1.5 ui-monospace, monospace }
dl { display: grid; grid-template-columns: 4.5rem 1fr; gap: .2rem .5rem; padding: .75rem; border-radius: 6px; background: #8881 }
dd { margin: 0; white-space: pre-wrap }`;

/** One file with no script. Its policy forbids any, should some text ever escape. */
export function htmlReport(report: Report): string {
  const title = escape(titleOf(report));
  const { protocol, role } = report.subject;
  const tiles = ORDER.map(
    (outcome) =>
      `<a class="${outcome}" href="#${outcome}"><b>${count(report, outcome)}</b> ${wordsFor(outcome)}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}: contract report</title>
<style>${STYLE}</style>
<header><h1>${title}</h1><p>${protocol.toUpperCase()} ${role}, tested with the contract suite of dsh-bridge ${VERSION}</p></header>
<nav>${tiles.join("")}</nav>
${ORDER.map((outcome) => section(report, outcome)).join("")}</html>
`;
}

function section({ results }: Report, outcome: Outcome): string {
  const rows = results.filter((result) => result.outcome === outcome).map(row);
  if (rows.length === 0) return "";
  return `<section id="${outcome}" class="${outcome}"><h2>${wordsFor(outcome)}</h2>\n${rows.join("\n")}</section>\n`;
}

function row({
  id,
  level,
  summary,
  rule,
  outcome,
  reason,
  expected,
  observed,
  transcript,
}: Result): string {
  const list = (pairs: string[][]) =>
    pairs.length > 0
      ? `<dl>${pairs.map(([name, text = ""]) => `<dt>${name}<dd>${escape(text)}`).join("")}</dl>`
      : "";
  return [
    `<details${outcome === "failed" ? " open" : ""}>`,
    `<summary><code>${escape(id)}</code> <small>${level}${reason ? ` · ${escape(reason)}` : ""}</small></summary>`,
    `<p>${escape(summary).replace(/`([^`]+)`/g, "<code>$1</code>")} <a href="${escape(rule)}">The rule</a></p>`,
    list(
      expected
        ? [
            ["expected", expected],
            ["observed", observed ?? ""],
          ]
        : [],
    ),
    transcript.length > 0
      ? `<details><summary>Transcript</summary>${list(transcript.map(({ from, text }) => [from, text]))}</details>`
      : "",
    "</details>",
  ].join("");
}
