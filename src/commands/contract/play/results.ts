import { clip } from "../../../support/text.ts";
import type { Line } from "./transcript.ts";
import { isFields, type Case, type Protocol } from "../steps.ts";

export const OUTCOMES = ["passed", "failed", "known-failure", "not-exercised"] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Heading = Pick<Case, "id" | "level" | "summary" | "rule">;

export interface Result extends Heading {
  outcome: Outcome;
  reason?: string;
  expected?: string;
  observed?: string;
  transcript: Line[];
  seconds: number;
}

export interface Report {
  subject: { role: "client" | "agent"; protocol: Protocol; name?: string; version?: string };
  results: Result[];
}

export const identityOf = (info: unknown) =>
  isFields(info)
    ? { name: clip(String(info.name), 100), version: clip(String(info.version), 100) }
    : {};

export const count = ({ results }: Report, wanted: Outcome): number =>
  results.filter(({ outcome }) => outcome === wanted).length;

export const hasTestedNothing = (report: Report): boolean =>
  count(report, "not-exercised") === report.results.length;

export const isSuccess = (report: Report): boolean =>
  count(report, "failed") === 0 && !hasTestedNothing(report);

export const wordsFor = (outcome: Outcome): string => outcome.replace("-", " ");

export const titleOf = ({ subject: { role, protocol, name, version } }: Report): string =>
  name ? `${name} ${version}` : `An unnamed ${protocol.toUpperCase()} ${role}`;

export const tallyOf = (report: Report): string =>
  OUTCOMES.map(
    (outcome) =>
      `${count(report, outcome)} ${outcome === "known-failure" ? "known to fail" : wordsFor(outcome)}`,
  ).join(", ");
