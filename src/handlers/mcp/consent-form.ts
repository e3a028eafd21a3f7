import type { ElicitRequestFormParams } from "@modelcontextprotocol/server";
import type { Approval } from "../../core/run/client.ts";
import type { Consent, ConsentSubject, ConsentVerdict } from "../../core/delegation/consents.ts";
import { modeName } from "../../core/policy/modes.ts";
import { argumentOf, workdirOf } from "../../core/policy/tools.ts";
import { head, oneLine } from "../../support/text.ts";
import { unifiedDiff } from "../../support/diff/unified-diff.ts";

const LONGEST_DETAIL = 16_000;

/**
 * The box starts unticked, because some clients accept a form that asks for nothing without showing
 * it. It is not required, because others decline every form that has such a field.
 */
export function formOf({ subject }: Consent): ElicitRequestFormParams {
  const approve = { type: "boolean", title: "Approve", default: false } as const;
  const feedback = {
    type: "string",
    title: "Feedback",
    description: "Sends the plan back with your notes.",
  } as const;
  const properties = { approve, ...("plan" in subject && { feedback }) };
  return {
    mode: "form",
    message: messageOf(subject),
    requestedSchema: { type: "object", properties },
  };
}

function messageOf(subject: ConsentSubject): string {
  if ("confirmation" in subject) return subject.confirmation;
  if ("approval" in subject) return describe(subject.approval, subject.session.workingDirectory);
  return `dsh has a plan for ${subject.session.cwd}.\n\n${bounded(subject.plan.detail ?? subject.plan.question)}`;
}

/** Anything but an accepted form with the box ticked is a refusal. */
export function verdictOf(response: unknown): ConsentVerdict {
  const { action, content } = Object(response) as Record<string, unknown>;
  const { approve, feedback } = Object(action === "accept" && content) as Record<string, unknown>;
  return {
    isGranted: approve === true,
    isDismissed: action !== "decline" && approve === undefined,
    feedback: typeof feedback === "string" ? feedback.trim() : undefined,
  };
}

function describe({ call, access, reason, change }: Approval, cwd: string): string {
  const action = change
    ? unifiedDiff(change.path, change.before, change.after)
    : (argumentOf(call, "command") ?? JSON.stringify(call.args, undefined, 2));
  return [
    `dsh wants to use ${oneLine(call.name, 80)} in ${workdirOf(call, cwd)}.`,
    access && `It asks for ${oneLine(modeName(access), 80)}, beyond this session's sandbox.`,
    reason && `Reason: ${oneLine(reason, 1000)}`,
    bounded(action),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The person must know when there is more than they can see. */
const bounded = (text: string): string =>
  text.length <= LONGEST_DETAIL
    ? text
    : `${head(text, LONGEST_DETAIL)}\n[${text.length - LONGEST_DETAIL} more characters not shown]`;
