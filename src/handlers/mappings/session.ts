// State that clients show around the conversation.
import { costOf } from "../../core/models/cost.ts";
import { codeSpan } from "../acp/markdown.ts";
import { configOptionsOf } from "../acp/pickers.ts";
import type { Mapping } from "../acp/session-view.ts";

export const changeDirectory: Mapping<"working-directory/change"> = ({ cwd }, view) => {
  view.cwd = cwd;
};

export const showDamage: Mapping<"bridge/damage"> = ({ file }, view) =>
  view.say(
    `> Some command output and diffs are missing here, because ${codeSpan(file)} is damaged.`,
  );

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

export const showPickers: Mapping<"bridge/pickers"> = (pickers, view) => {
  view.send({ sessionUpdate: "config_option_update", configOptions: configOptionsOf(pickers) });
  view.send({ sessionUpdate: "current_mode_update", currentModeId: pickers.mode.current });
};
