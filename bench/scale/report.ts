// Publishes a run: its tables in docs/performance.md, and the figures behind them.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { LATEST_RUN, type Results } from "./harness/sheet.ts";
import { tablesOf } from "./tables.ts";

const PAGE = "docs/performance.md";
const FIGURES = "bench/scale/results.json";
const SECTION = /(?<=<!-- scale: .*-->\n)[^]*(?=<!-- end of scale -->)/;

const run = readFileSync(process.argv[2] ?? LATEST_RUN, "utf8");
const { entries, date, machine, seconds, loadAverages } = JSON.parse(run) as Results;
const load = `${Math.min(...loadAverages)} to ${Math.max(...loadAverages)}`;
const setting = `Measured on ${date} on ${machine}. The run took ${seconds} s, and the load between its scenarios was ${load}.`;

const page = readFileSync(PAGE, "utf8");
if (!SECTION.test(page)) throw new Error(`${PAGE} has lost the comments that mark these tables.`);
writeFileSync(
  PAGE,
  page.replace(SECTION, () => `\n${tablesOf(entries)}\n\n${setting}\n\n`),
);
writeFileSync(FIGURES, run);
execFileSync("node_modules/.bin/oxfmt", [PAGE, FIGURES]);
console.log(`Wrote ${PAGE} and ${FIGURES}.`);
