import { showResult } from "../acp/cards/result.ts";
import type { Mapping } from "../acp/session-view.ts";

export const closeInnerCall: Mapping<"tool/ptc-dispatch"> = (data, view) =>
  showResult(view, data.subCallId, data);
