import type { Approval, Decision, ToolCall } from "../../core/run/client.ts";
import { argumentOf } from "../../core/policy/tools.ts";
import type { PermissionOption, ToolCallContent } from "../../generated/acp/types.gen.ts";
import { oneLine } from "../../support/text.ts";
import { Card } from "./cards/card.ts";
import { diffContent } from "./cards/diff.ts";
import type { Connection } from "./connection.ts";
import { codeSpan, fenced, textContent, verbatim } from "./markdown.ts";
import type { Thread } from "./thread.ts";

const DECISIONS: Record<string, Decision> = { allow_once: "once", allow_always: "always" };

export async function requestApproval(
  connection: Connection,
  thread: Thread,
  approval: Approval,
  signal: AbortSignal,
): Promise<Decision> {
  const card = await announcedCard(thread, approval.call);
  const option = (kind: PermissionOption["kind"], name: string) => ({ optionId: kind, kind, name });
  const { outcome } = await connection.request(
    "session/request_permission",
    {
      sessionId: thread.session.id,
      toolCall: {
        toolCallId: card.id,
        title: card.title,
        kind: card.spec.kind,
        status: "pending",
        rawInput: card.rawInput,
        content: describe(approval, card, thread.session.cwd),
      },
      options: [
        option("allow_once", "Allow once"),
        option("allow_always", `Always allow ${approval.scope}`),
        option("reject_once", "Reject"),
      ],
    },
    signal,
  );
  if (outcome.outcome === "cancelled") return "cancel";
  // Anything but an offered "allow" is a refusal.
  if (!Object.hasOwn(DECISIONS, outcome.optionId)) return "reject";
  card.restore();
  return DECISIONS[outcome.optionId]!;
}

/** A client that resumed in the middle of a turn has not seen the call yet. */
export async function announcedCard(thread: Thread, call: ToolCall): Promise<Card> {
  await thread.drained();
  const known = thread.view.cards.get(call.callId);
  if (known) return known;
  const card = new Card(thread.view, call);
  card.open();
  return card;
}

function describe(
  { call, reason, access, change }: Approval,
  card: Card,
  cwd: string,
): ToolCallContent[] {
  const command = argumentOf(call, "command");
  const facts = [
    access && `Asks for ${codeSpan(oneLine(access, 80))}, beyond this session's sandbox.`,
    reason && `Reason: ${verbatim(oneLine(reason, 1000))}`,
    command !== undefined && card.workdir !== cwd && `Runs in ${codeSpan(card.workdir)}.`,
    command !== undefined && !(card.isTerminal && card.title === command) && fenced(command),
  ].filter(Boolean);
  // A command's terminal stays away until the answer: beside it, Zed would draw none of the facts.
  const preview = command === undefined ? card.openingContent : [];
  return [
    ...(facts.length > 0 ? [textContent(facts.join("\n\n"))] : []),
    ...(change ? [diffContent(change.path, change.before, change.after)] : preview),
  ];
}
