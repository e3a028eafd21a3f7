import type { WaitOutput } from "../../generated/mcp/types.gen.ts";
import { indent } from "../../support/paint.ts";
import { sentence } from "../../support/text.ts";

const MOST_FILES = 20;

/** What a person needs beside the reply, a line at a time. */
export function summaryOf(result: WaitOutput): string[] {
  const { files_changed = [], files_changed_total = 0, jobs = [], usage, cost } = result;
  const more = files_changed_total - MOST_FILES;
  const price = cost ? `, ${cost.amount} ${cost.currency}` : "";
  return [
    ...(result.notices ?? []),
    ...files_changed.slice(0, MOST_FILES).map(({ change, path }) => `${change} ${path}`),
    ...(more > 0 ? [`and ${more} more files`] : []),
    ...jobs.map(({ command }) => `Still running as the task ends: ${command}`),
    `Session ${result.session_id}, ${usage?.total_tokens ?? 0} tokens${price}`,
  ];
}

/** Why the exit code is 1. */
export function failureOf(result: WaitOutput): string {
  const { error, next = "", budget_exceeded, finish_reason, verified, output_error } = result;
  if (error) return `The work failed: ${sentence(error.message)} ${next}`.trimEnd();
  if (budget_exceeded) return `The work was stopped at its limit, --max-${budget_exceeded}.`;
  if (finish_reason !== "completed") return `The work did not finish: ${finish_reason}.`;
  if (verified?.ok === false) {
    return `The check failed: ${verified.command}\n${indent(verified.output ?? "", "  ")}`.trimEnd();
  }
  return `The answer does not match the schema: ${output_error}`;
}
