import { showResult } from "../acp/cards/result.ts";
import type { Mapping } from "../acp/session-view.ts";

export const closeCall: Mapping<"tool/result"> = ({ message, meta }, view) =>
  showResult(view, message.toolCallId, { ...message, meta });
