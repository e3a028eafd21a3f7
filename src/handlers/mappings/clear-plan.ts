import type { Mapping } from "../acp/session-view.ts";

export const clearPlan: Mapping<"turn/start"> = (_data, view) => {
  if (view.showsPlan) view.send({ sessionUpdate: "plan", entries: [] });
};
