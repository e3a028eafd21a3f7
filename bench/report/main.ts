// Publishes a run: the figures and the chart of docs/performance.md, and the samples behind them.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { LATEST_RUN, type Results } from "../harness/results.ts";
import { chartOf } from "./chart.ts";
import { tableOf } from "./table.ts";

const PAGE = "docs/performance.md";
const CHART = "docs/performance.svg";
const SAMPLES = "bench/results.json";
const FIGURES = /(?<=<!-- figures: .*-->\n)[^]*(?=<!-- end of figures -->)/;

const run = readFileSync(process.argv[2] ?? LATEST_RUN, "utf8");
const { rows, date, machine, contenders } = JSON.parse(run) as Results;
const versions = Object.entries(contenders).map(([label, version]) => `\`${label}\` ${version}`);
const figures = `\n${tableOf(rows)}\n\nMeasured on ${date} on ${machine}, with ${versions.join(", ")}.\n\n`;

const page = readFileSync(PAGE, "utf8");
if (!FIGURES.test(page)) throw new Error(`${PAGE} has lost the comments that mark its figures.`);
writeFileSync(
  PAGE,
  page.replace(FIGURES, () => figures),
);
writeFileSync(CHART, chartOf(rows));
writeFileSync(SAMPLES, run);
execFileSync("node_modules/.bin/oxfmt", [PAGE, SAMPLES]);
console.log(`Wrote ${PAGE}, ${CHART} and ${SAMPLES}.`);
