import { Card } from "../acp/cards/card.ts";
import type { Mapping } from "../acp/session-view.ts";

export const openInnerCall: Mapping<"tool/ptc-dispatch-start"> = (
  { subCallId, name, arguments: args },
  view,
) =>
  new Card(view, { callId: subCallId, name, args: Object(args) as Record<string, unknown> }).open();
