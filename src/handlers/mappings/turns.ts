// The start and the end of a turn, and compaction.
import { endingSpec } from "../../generated/mappings/endings.gen.ts";
import { finishAnswer } from "../acp/answer.ts";
import { abandon } from "../acp/cards/result.ts";
import type { Mapping } from "../acp/session-view.ts";

export const clearPlan: Mapping<"turn/start"> = (_data, view) => {
  if (view.showsPlan) view.send({ sessionUpdate: "plan", entries: [] });
};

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

export const failCompaction: Mapping<"compaction/end"> = ({ compactionId, error }, view) => {
  if (error !== undefined) {
    view.send({ sessionUpdate: "compaction_update", compactionId, status: "failed", error });
  }
};
