import type { ElicitRequestFormParams } from "@modelcontextprotocol/server";
import type { Approval } from "../../core/run/client.ts";
import type { Consent, ConsentVerdict } from "../../core/delegation/consents.ts";
import { argumentOf, workdirOf } from "../../core/policy/tools.ts";
import { head, oneLine } from "../../support/text.ts";
import { unifiedDiff } from "../../support/unified-diff.ts";

const LONGEST_DETAIL = 16_000;

/** The box starts unticked, because some clients accept a form that asks for nothing without showing it. */
export function formOf({ session, subject }: Consent): ElicitRequestFormParams {
  const approve = { type: "boolean", title: "Approve", default: false } as const;
  const feedback = {
    type: "string",
    title: "Feedback",
    description: "Sends the plan back with your notes.",
  } as const;
  const isPlan = "plan" in subject;
  return {
    mode: "form",
    message: isPlan
      ? `dsh has a plan for ${session.cwd}.\n\n${bounded(subject.plan.detail ?? subject.plan.question)}`
      : describe(subject.approval, session.workingDirectory),
    requestedSchema: {
      type: "object",
      properties: isPlan ? { approve, feedback } : { approve },
      required: ["approve"],
    },
  };
}

/** Anything but an accepted form with the box ticked is a refusal. */
export function verdictOf(response: unknown): ConsentVerdict {
  const { action, content } = Object(response) as Record<string, unknown>;
  const { approve, feedback } = Object(action === "accept" && content) as Record<string, unknown>;
  return {
    isGranted: approve === true,
    feedback: typeof feedback === "string" ? feedback.trim() : undefined,
  };
}

function describe({ call, access, reason, change }: Approval, cwd: string): string {
  const action = change
    ? unifiedDiff(change.path, change.before, change.after)
    : (argumentOf(call, "command") ?? JSON.stringify(call.args, undefined, 2));
  return [
    `dsh wants to use ${oneLine(call.name, 80)} in ${workdirOf(call, cwd)}.`,
    access && `It asks for ${oneLine(access, 80)}, beyond this session's sandbox.`,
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
