// Publishes a run: the figures in both READMEs and docs/performance.md, the charts, and the samples.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { LATEST_RUN, type Results } from "../harness/results.ts";
import { chartOf } from "./chart.ts";
import { headlinesOf } from "./headlines.ts";
import { CHARTS, withFigures, PAGES } from "./pages.ts";

const SAMPLES = "bench/results.json";

const run = readFileSync(process.argv[2] ?? LATEST_RUN, "utf8");
const results = JSON.parse(run) as Results;

for (const page of PAGES) {
  writeFileSync(page, withFigures(page, readFileSync(page, "utf8"), results));
}
rmSync(`docs/${CHARTS}`, { recursive: true, force: true });
mkdirSync(`docs/${CHARTS}`);
for (const { id, en, row } of headlinesOf(results.rows)) {
  writeFileSync(`docs/${CHARTS}/${id}.svg`, chartOf(en, row));
}
writeFileSync(SAMPLES, run);
execFileSync("node_modules/.bin/oxfmt", [...PAGES, SAMPLES]);
console.log(`Wrote ${PAGES.join(", ")}, docs/${CHARTS} and ${SAMPLES}.`);
