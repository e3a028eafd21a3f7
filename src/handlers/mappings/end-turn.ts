import { endingSpec } from "../../generated/mappings/endings.gen.ts";
import { finishAnswer } from "../acp/answer.ts";
import { abandon } from "../acp/cards/result.ts";
import type { Mapping } from "../acp/session-view.ts";

export const endTurn: Mapping<"turn/end"> = ({ reason }, view) => {
  finishAnswer(view, []);
  view.commandInput = undefined;
  for (const card of view.openCards) if (!card.hasReturned) abandon(card);
  if (!reason || view.provenance.isAuthor) return;
  const { stopReason, summary } = endingSpec(reason.kind);
  if (stopReason) return;
  const title = reason.error ? "The turn failed" : summary;
  view.send({
    sessionUpdate: "notice",
    severity: "error",
    title,
    description: reason.error?.message,
  });
};
