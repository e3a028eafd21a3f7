import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Report, Result } from "../../src/commands/contract/play/results.ts";
import { ROOT } from "../lib/output.ts";
import { cases } from "../model/cases.ts";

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

/** A case that the suite gained after the run was not exercised either. */
export function notExercised({
  subject,
  cases: rows,
}: ClientResults): { id: string; reason?: string }[] {
  const newer = cases
    .filter(
      ({ id, protocol }) => protocol === subject.protocol && !rows.some((row) => row.id === id),
    )
    .map(({ id }) => ({ id, reason: "It was not part of this run." }));
  return [...rows.filter(({ outcome }) => outcome === "not-exercised"), ...newer];
}
