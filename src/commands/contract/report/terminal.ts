import { styleText } from "node:util";
import { printable } from "./escape.ts";
import { failureText } from "./failure-text.ts";
import {
  hasTestedNothing,
  tallyOf,
  titleOf,
  wordsFor,
  type Report,
  type Result,
} from "../play/results.ts";

const { isTTY } = process.stdout;
const CLEAR_LINE = "\r\x1b[K";
const COLOURS = {
  passed: "green",
  failed: "red",
  "known-failure": "yellow",
  "not-exercised": "gray",
} as const;

/** A line for each case. A terminal gets a counter in place of those that pass. */
export class Progress {
  readonly #total: number;
  #done = 0;

  constructor(total: number) {
    this.#total = total;
  }

  add({ id, outcome, reason }: Result): void {
    const counter = `[${++this.#done}/${this.#total}]`;
    const words = wordsFor(outcome).padEnd(13);
    const label = isTTY && process.stdout.hasColors() ? styleText(COLOURS[outcome], words) : words;
    const line = `${label} ${printable(id)}${reason ? `: ${printable(reason)}` : ""}\n`;
    process.stdout.write(
      isTTY ? `${CLEAR_LINE}${outcome === "passed" ? "" : line}${counter}` : `${counter} ${line}`,
    );
  }

  end(): void {
    if (isTTY) process.stdout.write(CLEAR_LINE);
  }
}

export function terminalReport(report: Report): string {
  const failures = report.results
    .filter(({ outcome }) => outcome === "failed")
    .map((result) => `\nFAILED ${result.id}\n${failureText(result).replace(/^/gm, "  ")}`);
  const warning = hasTestedNothing(report) ? " Nothing was tested." : "";
  const last = `\n${titleOf(report)}: ${tallyOf(report)}.${warning}`;
  return printable([...failures, last].join("\n"));
}
