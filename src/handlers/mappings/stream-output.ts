import { addOutput } from "../acp/cards/terminal.ts";
import type { Mapping } from "../acp/session-view.ts";

export const streamOutput: Mapping<"bridge/output"> = ({ jobId, text }, view) => {
  const card = view.jobs.get(jobId);
  if (card?.isOpen) addOutput(card, text);
};
