import { addOutput } from "../acp/cards/terminal.ts";
import type { Mapping } from "../acp/session-view.ts";

export const streamOutput: Mapping<"bridge/output"> = ({ callId, text }, view) => {
  const card = view.cards.get(callId);
  if (card?.job) addOutput(card, text);
};
