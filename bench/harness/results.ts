import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { CONTENDERS } from "./contenders.ts";
import type { Row } from "./run.ts";

const LOAD_AT_START = loadavg()[0]!;

export const LATEST_RUN = ".cache/bench.json";

/** What a run writes, and the report reads. */
export interface Results {
  version: 1;
  date: string;
  machine: string;
  /** How long the run took. */
  seconds?: number;
  contenders: Record<string, string>;
  rows: Row[];
}

export function resultsOf(rows: Row[]): Results {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const node = `Node ${process.versions.node}${process.features.cached_builtins ? "" : " without its code cache"}`;
  return {
    version: 1,
    date: new Date().toISOString().slice(0, 10),
    machine: `${hardware}, ${type()} ${process.arch}, ${node}, load average ${LOAD_AT_START.toFixed(1)} at the start`,
    seconds: Math.round(process.uptime()),
    contenders: Object.fromEntries(
      Object.values(CONTENDERS).map(({ label, version }) => [label, version]),
    ),
    rows,
  };
}
