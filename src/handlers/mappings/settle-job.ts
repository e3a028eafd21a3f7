import { closeCommand, exitOfJob } from "../acp/cards/terminal.ts";
import type { Mapping } from "../acp/session-view.ts";

export const settleJob: Mapping<"job/settled"> = ({ toolCall, detail }, view) => {
  const card = toolCall && view.cards.get(toolCall.callId);
  if (card?.job !== "running") return;
  card.job = exitOfJob(detail);
  if (card.hasReturned) closeCommand(card, card.job);
};
