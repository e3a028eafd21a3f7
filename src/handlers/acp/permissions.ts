import type { Approval, Reply, ToolCall } from "../../core/run/client.ts";
import { modeName } from "../../core/policy/modes.ts";
import { argumentOf } from "../../core/policy/tools.ts";
import type { PermissionOption, ToolCallContent } from "../../generated/acp/types.gen.ts";
import { oneLine } from "../../support/text.ts";
import { cardsIn, Card } from "./cards/card.ts";
import { diffContent } from "./cards/diff.ts";
import type { Peer } from "./peer.ts";
import { codeSpan, fenced, textContent, verbatim } from "./markdown.ts";
import type { Thread } from "./thread.ts";

export async function requestApproval(
  connection: Peer,
  thread: Thread,
  approval: Approval,
  signal: AbortSignal,
): Promise<Reply> {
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
        ...approval.offers.map(({ id, label, isLasting }) => ({
          ...option(isLasting ? "allow_always" : "allow_once", label),
          optionId: id,
        })),
        option("reject_once", "Reject"),
      ],
    },
    signal,
  );
  if (outcome.outcome === "cancelled") return { kind: "cancelled" };
  // Anything but an offered "allow" is a refusal.
  const offer = approval.offers.find(({ id }) => id === outcome.optionId)?.id;
  if (!offer && outcome.optionId !== "allow_once") return { kind: "refused" };
  card.restore();
  return { kind: "allowed", offer };
}

/** A client that resumed in the middle of a turn has not seen the call yet. */
export async function announcedCard(thread: Thread, call: ToolCall): Promise<Card> {
  await thread.drained();
  const known = cardsIn(thread.view).get(call.callId);
  if (known) return known;
  const card = new Card(thread.view, call);
  card.open();
  return card;
}

function describe(
  { call, reason, access, folders, change }: Approval,
  card: Card,
  cwd: string,
): ToolCallContent[] {
  const command = argumentOf(call, "command");
  // Zed draws no text on a card that has a terminal, so a command's terminal is left out until the user has answered.
  const preview = command === undefined ? card.openingContent : [];
  const showsNothingElse = command === undefined && !change && preview.length === 0;
  const facts = [
    command !== undefined && verbatim(oneLine(argumentOf(call, "purpose") ?? "", 240)),
    folders && `Asks to write in ${folders.map(codeSpan).join(" and ")}, outside the workspace.`,
    access &&
      !folders &&
      `Asks ${change ? "to change this one file" : `for ${verbatim(oneLine(modeName(access), 80))}`}, beyond this session's sandbox.`,
    reason && `Reason: ${verbatim(oneLine(reason, 1000))}`,
    command !== undefined && card.workdir !== cwd && `Runs in ${codeSpan(card.workdir)}.`,
    command !== undefined && !(card.isTerminal && card.title === command) && fenced(command),
    showsNothingElse &&
      Object.keys(call.args).length > 0 &&
      fenced(JSON.stringify(card.rawInput, undefined, 2)),
  ].filter(Boolean);
  return [
    ...(facts.length > 0 ? [textContent(facts.join("\n\n"))] : []),
    ...(change ? [diffContent(change.path, change.before, change.after)] : preview),
  ];
}
