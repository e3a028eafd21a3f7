import { availableParallelism, cpus, totalmem, type } from "node:os";
import { CONTENDERS } from "./contenders.ts";
import type { Row } from "./run.ts";

export const LATEST_RUN = ".cache/bench.json";

/** What a run writes, and the report reads. */
export interface Results {
  version: 1;
  date: string;
  machine: string;
  contenders: Record<string, string>;
  rows: Row[];
}

export function resultsOf(rows: Row[]): Results {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  return {
    version: 1,
    date: new Date().toISOString().slice(0, 10),
    machine: `${hardware}, ${type()} ${process.arch}, Node ${process.versions.node}`,
    contenders: Object.fromEntries(
      Object.values(CONTENDERS).map(({ label, version }) => [label, version]),
    ),
    rows,
  };
}
