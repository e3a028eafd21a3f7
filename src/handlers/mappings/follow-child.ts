import { Child } from "../acp/cards/subagent.ts";
import type { Mapping } from "../acp/session-view.ts";

export const followChild: Mapping<"bridge/child"> = ({ childId, event }, view) =>
  Child.of(view, childId).show(event);
