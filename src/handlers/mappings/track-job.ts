import type { Mapping } from "../acp/session-view.ts";

export const trackJob: Mapping<"job/registered"> = ({ jobId, toolCall }, view) => {
  const card = toolCall && view.cards.get(toolCall.callId);
  if (card?.spec.result !== "terminal") return;
  card.job = "running";
  view.jobs.set(jobId, card);
};
