import type { CompactionUpdate, SessionUpdate } from "../../generated/acp/types.gen.ts";
import { aside, textContent } from "./markdown.ts";

interface Output {
  say(text: string): void;
  send(update: SessionUpdate): void;
}

export const TODO_PLAN = "todos";

/** Shows an update in a form that every client knows. Subagents and plans for review have cards anyway. */
export function fallBack(update: SessionUpdate, view: Output): void {
  if (update.sessionUpdate === "notice") view.say(aside(update.title, update.description));
  else if (update.sessionUpdate === "compaction_update") view.send(compactionCard(update));
  else if (update.sessionUpdate === "plan_update" && update.plan.type === "items") {
    view.send({ sessionUpdate: "plan", entries: update.plan.entries });
  } else if (update.sessionUpdate === "plan_removed" && update.planId === TODO_PLAN) {
    view.send({ sessionUpdate: "plan", entries: [] });
  }
}

function compactionCard({
  compactionId: toolCallId,
  status,
  summary,
  error,
}: CompactionUpdate): SessionUpdate {
  if (status === "in_progress") {
    return {
      sessionUpdate: "tool_call",
      toolCallId,
      title: "Compact the conversation",
      kind: "think",
      status: "in_progress",
    };
  }
  return {
    sessionUpdate: "tool_call_update",
    toolCallId,
    status: status === "completed" ? "completed" : "failed",
    content: summary?.map((content) => ({ type: "content", content })) ?? [
      textContent(error ?? ""),
    ],
  };
}
