// The start and the end of a turn, its todo list, and compaction.
import { endingSpec } from "../../generated/mappings/endings.gen.ts";
import { finishAnswer } from "../acp/answer.ts";
import { Draft } from "../acp/cards/draft.ts";
import { abandon } from "../acp/cards/result.ts";
import { TODO_PLAN } from "../acp/fallbacks.ts";
import type { Mapping } from "../acp/session-view.ts";
import { openCardsIn } from "../acp/cards/card.ts";

export const showTodos: Mapping<"todo/write"> = ({ todos }, view) => {
  const entries = todos.map(({ content, status }) => ({
    content,
    status,
    priority: "medium" as const,
  }));
  view.showsFinishedTodos =
    entries.length > 0 && entries.every(({ status }) => status === "completed");
  view.send(
    entries.length > 0
      ? { sessionUpdate: "plan_update", plan: { type: "items", planId: TODO_PLAN, entries } }
      : { sessionUpdate: "plan_removed", planId: TODO_PLAN },
  );
};

export const clearFinishedTodos: Mapping<"turn/start"> = (_data, view) => {
  if (view.showsFinishedTodos) showTodos({ todos: [] }, view);
};

export const endTurn: Mapping<"turn/end"> = ({ reason }, view) => {
  finishAnswer(view, []);
  view.commandInput = undefined;
  Draft.abandonAll(view);
  for (const card of openCardsIn(view)) if (!card.hasReturned) abandon(card);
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

export const startCompaction: Mapping<"compaction/start"> = ({ compactionId }, view) => {
  view.compactionId = compactionId;
  view.send({ sessionUpdate: "compaction_update", compactionId, status: "in_progress" });
};

export const endCompaction: Mapping<"compaction/end"> = ({ compactionId, error }, view) => {
  view.compactionId = undefined;
  if (error !== undefined) {
    view.send({ sessionUpdate: "compaction_update", compactionId, status: "failed", error });
  }
};
