import { parseArguments } from "../../core/policy/tools.ts";
import { Card } from "../acp/cards/card.ts";
import type { Mapping } from "../acp/session-view.ts";

export const openCall: Mapping<"tool/call"> = ({ callId, name, arguments: json }, view) =>
  new Card(view, { callId, name, args: parseArguments(json) }).open();
