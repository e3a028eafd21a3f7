import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Report, Result } from "../../src/commands/contract/report/results.ts";
import { ROOT } from "../lib/output.ts";

export const RESULTS = "drivers/results";

/** What `contract run --json` wrote for one of the shipped drivers. Its text is the driver's. */
export interface ClientResults {
  driver: string;
  suite: string;
  subject: Report["subject"];
  cases: Pick<Result, "id" | "level" | "outcome" | "reason">[];
}

export const clientResults: ClientResults[] = globSync("*.json", { cwd: join(ROOT, RESULTS) })
  .map((file) => ({
    ...(JSON.parse(readFileSync(join(ROOT, RESULTS, file), "utf8")) as ClientResults),
    driver: basename(file, ".json"),
  }))
  .sort((a, b) =>
    `${a.subject.protocol} ${a.driver}`.localeCompare(`${b.subject.protocol} ${b.driver}`, "en"),
  );

export const hasFailed = ({ outcome }: ClientResults["cases"][number]): boolean =>
  outcome === "failed" || outcome === "known-failure";
