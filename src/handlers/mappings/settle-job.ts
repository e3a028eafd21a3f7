import { closeCommand, exitOfJob } from "../acp/cards/terminal.ts";
import type { Mapping } from "../acp/session-view.ts";

export const settleJob: Mapping<"job/settled"> = ({ jobId, detail }, view) => {
  const card = view.jobs.get(jobId);
  view.jobs.delete(jobId);
  if (!card?.isOpen) return;
  card.job = exitOfJob(detail);
  if (card.hasReturned) closeCommand(card, card.job);
};
