import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { CONTENDER_IDS, type ContenderId } from "./harness/contenders.ts";
import { LATEST_RUN, resultsOf } from "./harness/results.ts";
import { runScenario, type Row } from "./harness/run.ts";
import { timed, type Scenario } from "./harness/scenario.ts";
import { tableOf } from "./report/table.ts";

/** The order of the table. A file that is not named here comes after these. */
const FIRST = ["start", "memory", "paced-text", "burst", "list", "load", "pause"];
const FILES = readdirSync(join(import.meta.dirname, "scenarios"));
const SCENARIOS = [...new Set([...FIRST, ...FILES.map((file) => basename(file, ".ts"))])];
const USAGE = `Usage: scripts/bench [scenario...] [--only contender]... [--rounds n] [--out file]

Scenarios:  ${SCENARIOS.join(", ")}
Contenders: ${CONTENDER_IDS.join(", ")}`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", multiple: true, default: CONTENDER_IDS },
    rounds: { type: "string" },
    out: { type: "string", default: LATEST_RUN },
    help: { type: "boolean" },
  },
});
const contenders = values.only as ContenderId[];
const unknown = [
  ...positionals.filter((name) => !SCENARIOS.includes(name)),
  ...contenders.filter((id) => !CONTENDER_IDS.includes(id)),
  ...(/^[1-9]\d*$/.test(values.rounds ?? "1") ? [] : [`--rounds ${values.rounds}`]),
];
if (values.help || unknown.length > 0) {
  console.error(values.help ? USAGE : `Not understood: ${unknown.join(", ")}\n\n${USAGE}`);
  process.exit(values.help ? 0 : 2);
}

const rows: Row[] = [];
mkdirSync(dirname(values.out), { recursive: true });
for (const name of positionals.length > 0 ? positionals : SCENARIOS) {
  const scenario = (await import(`./scenarios/${name}.ts`)).default as Scenario;
  const rounds = Number(values.rounds ?? scenario.rounds);
  // The other scenarios are still worth their figures.
  const [ms, measured] = await timed(() =>
    runScenario(name, { ...scenario, rounds }, contenders).catch(fail),
  );
  console.error(`${name} took ${Math.round(ms / 1000)} s`);
  rows.push(...measured);
  writeFileSync(values.out, `${JSON.stringify(resultsOf(rows))}\n`);
}
console.log(`\n${tableOf(rows)}\n\nThe samples are in ${values.out}.`);

function fail(error: unknown): Row[] {
  console.error(error);
  process.exitCode = 1;
  return [];
}
