import { costOf } from "../../core/models/cost.ts";
import type { Mapping } from "../acp/session-view.ts";

export const showUsage: Mapping<"bridge/usage"> = ({ used, size, spent }, view) => {
  const { prices, currency } = view.options.settings;
  const amount = costOf(spent, prices);
  view.send({
    sessionUpdate: "usage_update",
    used,
    size,
    cost: amount === undefined || !currency ? undefined : { amount, currency },
  });
};
