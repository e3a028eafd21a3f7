import { abandon } from "../acp/cards/result.ts";
import type { Mapping } from "../acp/session-view.ts";

export const abandonCards: Mapping<"session/end-seed"> = (_data, view) => {
  for (const card of view.openCards) abandon(card);
};
