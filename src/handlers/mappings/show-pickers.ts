import { configOptionsOf } from "../acp/pickers.ts";
import type { Mapping } from "../acp/session-view.ts";

export const showPickers: Mapping<"bridge/pickers"> = (pickers, view) => {
  view.send({ sessionUpdate: "config_option_update", configOptions: configOptionsOf(pickers) });
  view.send({ sessionUpdate: "current_mode_update", currentModeId: pickers.mode.current });
};
