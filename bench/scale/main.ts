import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { resultsOf } from "../harness/results.ts";
import { timed } from "../harness/scenario.ts";
import { LATEST_RUN, SCALES, Sheet, type Results, type Scenario } from "./harness/sheet.ts";
import { tablesOf } from "./tables.ts";

const FILES = readdirSync(join(import.meta.dirname, "scenarios"));
const SCENARIOS = FILES.map((file) => basename(file, ".ts"));
const USAGE = `Usage: npm run bench:scale -- [scenario...] [--scale ${SCALES.join("|")}] [--profile folder] [--out file]

Scenarios: ${SCENARIOS.join(", ")}`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: "string" },
    profile: { type: "string" },
    out: { type: "string", default: LATEST_RUN },
    help: { type: "boolean" },
  },
});
const scales = SCALES.filter((scale) => !values.scale || values.scale === String(scale));
const unknown = [
  ...positionals.filter((name) => !SCENARIOS.includes(name)),
  ...(scales.length === 0 ? [`--scale ${values.scale}`] : []),
];
if (values.help || unknown.length > 0) {
  console.error(values.help ? USAGE : `Not understood: ${unknown.join(", ")}\n\n${USAGE}`);
  process.exit(values.help ? 0 : 2);
}

const { date, machine } = resultsOf([]);
const load = () => Number(loadavg()[0]!.toFixed(2));
const run: Results = { version: 1, date, machine, seconds: 0, loadAverages: [load()], entries: [] };
for (const folder of [dirname(values.out), values.profile ?? "."]) {
  mkdirSync(folder, { recursive: true });
}
for (const name of positionals.length > 0 ? positionals : SCENARIOS) {
  const scenario = (await import(`./scenarios/${name}.ts`)).default as Scenario;
  for (const sheet of scales.map((scale) => new Sheet(scale, values.profile))) {
    // The other scenarios are still worth their figures.
    const [ms] = await timed(() => scenario(sheet).catch(fail));
    console.error(`${name} x${sheet.scale} took ${Math.round(ms / 1000)} s`);
    run.entries.push(...sheet.entries);
  }
  run.loadAverages.push(load());
  run.seconds = Math.round(process.uptime());
  writeFileSync(values.out, `${JSON.stringify(run)}\n`);
}
console.log(`\n${tablesOf(run.entries)}\n\nThe figures are in ${values.out}.`);

function fail(error: unknown): void {
  console.error(error);
  process.exitCode = 1;
}
