// Tool calls, each shown as a card.
import { parseArguments } from "../../core/policy/tools.ts";
import { cardsIn, openCardsIn, Card } from "../acp/cards/card.ts";
import { Draft } from "../acp/cards/draft.ts";
import { showPlanForReview } from "../acp/cards/plan.ts";
import { abandon, showResult } from "../acp/cards/result.ts";
import { addOutput, closeCommand } from "../acp/cards/terminal.ts";
import type { Mapping } from "../acp/session-view.ts";

export const openCall: Mapping<"tool/call"> = ({ callId, name, arguments: json }, view) => {
  const call = { callId, name, args: parseArguments(json) };
  const card = new Card(view, call, Draft.takeCardId(view, call));
  card.open();
  showPlanForReview(card, view);
};

export const closeCall: Mapping<"tool/result"> = ({ message, meta }, view) =>
  showResult(view, message.toolCallId, { ...message, meta });

export const openInnerCall: Mapping<"tool/ptc-dispatch-start"> = (
  { subCallId, name, arguments: args },
  view,
) =>
  new Card(view, { callId: subCallId, name, args: Object(args) as Record<string, unknown> }).open();

export const closeInnerCall: Mapping<"tool/ptc-dispatch"> = (data, view) =>
  showResult(view, data.subCallId, data);

export const locateEdit: Mapping<"bridge/edit"> = ({ callId, path, line }, view) => {
  const card = cardsIn(view).get(callId);
  card?.update({ locations: [{ path: card.path ?? path, line }] });
};

export const closeCheck: Mapping<"bridge/verdict"> = ({ callId = "", verified }, view) => {
  const card = cardsIn(view).get(callId);
  if (!card || !verified) return;
  if (verified.exitCode === null) return closeCommand(card, undefined, verified.output);
  addOutput(card, verified.output);
  closeCommand(card, { code: verified.exitCode, signal: null });
};

export const abandonCards: Mapping<"session/end-seed"> = (_data, view) => {
  for (const card of openCardsIn(view)) abandon(card);
};
