import type { Mapping } from "../acp/session-view.ts";

export const locateEdit: Mapping<"bridge/edit"> = ({ callId, path, line }, view) => {
  const card = view.cards.get(callId);
  card?.update({ locations: [{ path: card.path ?? path, line }] });
};
