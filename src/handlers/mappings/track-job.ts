import type { Mapping } from "../acp/session-view.ts";

export const trackJob: Mapping<"job/registered"> = ({ toolCall }, view) => {
  const card = toolCall && view.cards.get(toolCall.callId);
  if (card?.spec.result === "terminal") card.job = "running";
};
