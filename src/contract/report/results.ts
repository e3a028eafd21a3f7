import { clip } from "../../support/text.ts";
import type { Line, Transcript } from "../play/transcript.ts";
import { Failure, NotExercised } from "../play/verdicts.ts";
import { isFields, type Case, type Protocol } from "../steps.ts";

const VALUE_LIMIT = 2000;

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

/** `knownAs` is the comment on the case's line among the known failures, if it has one. */
export async function judge(
  { id, level, summary, rule }: Heading,
  transcript: Transcript,
  run: () => Promise<void>,
  knownAs?: string,
): Promise<Result> {
  const start = performance.now();
  const result = (outcome: Outcome, details?: Partial<Result>): Result => {
    const seconds = (performance.now() - start) / 1000;
    return { id, level, summary, rule, outcome, ...details, transcript: transcript.lines, seconds };
  };
  try {
    await run();
    if (knownAs === undefined) return result("passed");
    return result("failed", { reason: "It passes now. Take it off the list of known failures." });
  } catch (error) {
    if (error instanceof NotExercised) return result("not-exercised", { reason: error.message });
    if (!(error instanceof Failure)) throw error;
    return result(knownAs === undefined ? "failed" : "known-failure", {
      reason: knownAs || error.message,
      expected: asText(error.expected),
      observed: asText(error.observed),
    });
  }
}

const asText = (value: unknown) =>
  clip(typeof value === "string" ? value : JSON.stringify(value ?? null), VALUE_LIMIT);

export const identityOf = (info: unknown) =>
  isFields(info)
    ? { name: clip(String(info.name), 100), version: clip(String(info.version), 100) }
    : {};

export const count = ({ results }: Report, wanted: Outcome): number =>
  results.filter(({ outcome }) => outcome === wanted).length;

/** A run in which nothing was exercised has shown nothing. */
export const isSuccess = (report: Report): boolean =>
  count(report, "failed") === 0 && count(report, "not-exercised") < report.results.length;

export const wordsFor = (outcome: Outcome): string => outcome.replace("-", " ");

export const titleOf = ({ subject: { role, protocol, name, version } }: Report): string =>
  name ? `${name} ${version}` : `An unnamed ${protocol.toUpperCase()} ${role}`;

export const tallyOf = (report: Report): string =>
  OUTCOMES.map(
    (outcome) =>
      `${count(report, outcome)} ${outcome === "known-failure" ? "known to fail" : wordsFor(outcome)}`,
  ).join(", ");
