import { indent, paint } from "../../support/paint.ts";
import { messageOf } from "../../support/errors.ts";
import { redactor } from "../../support/secrets.ts";

export type Outcome =
  | { status: "ok" | "skipped"; detail: string }
  | { status: "warning" | "failed"; detail: string; remedy: string };

export type Finding = { id: string; title: string } & Outcome;

export interface Check {
  id: string;
  title: string;
  /** The checks without which this one would only repeat their failure. */
  needs?: string[];
  /** For when `run` throws. */
  remedy: string;
  /** Text is the detail of a pass. */
  run(): string | Outcome | Promise<string | Outcome>;
}

/** Runs the checks in order, so that each finding can be shown as it is made. */
export async function* runChecks(checks: Check[]): AsyncGenerator<Finding> {
  const unmet = new Map<string, string>();
  // People paste this report into bug reports.
  const redact = redactor(process.env);
  for (const check of checks) {
    const cause = check.needs?.map((id) => unmet.get(id)).find(Boolean);
    const outcome: Outcome = cause
      ? { status: "skipped", detail: `Needs "${cause}" to pass.` }
      : await attempt(check);
    if (cause || outcome.status === "failed") unmet.set(check.id, cause ?? check.title);
    yield { id: check.id, title: check.title, ...outcome, detail: redact(outcome.detail) };
  }
}

async function attempt({ run, remedy }: Check): Promise<Outcome> {
  try {
    const result = await run();
    return typeof result === "string" ? { status: "ok", detail: result } : result;
  } catch (error) {
    return { status: "failed", detail: messageOf(error), remedy };
  }
}

const MARKS = {
  ok: paint("green", "✓"),
  warning: paint("yellow", "!"),
  failed: paint("red", "✗"),
  skipped: paint("dim", "-"),
};
const TITLE_WIDTH = 13;

export function showFinding(finding: Finding): string {
  const text =
    "remedy" in finding
      ? `${finding.detail}\n${paint("bold", `→ ${finding.remedy}`)}`
      : finding.detail;
  const body = indent(text, " ".repeat(TITLE_WIDTH + 2)).trimStart();
  return `${MARKS[finding.status]} ${finding.title.padEnd(TITLE_WIDTH)}${body}`;
}
