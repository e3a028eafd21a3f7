// A plan that is up for review, for clients that show plans apart from the thread.
import { argumentOf } from "../../../core/policy/tools.ts";
import type { SessionView } from "../session-view.ts";
import type { Card } from "./card.ts";

const planId = "proposal";

export function showPlanForReview(card: Card, view: SessionView): void {
  const content = card.spec.kind === "switch_mode" && argumentOf(card.call, "body");
  if (!content) return;
  view.send({ sessionUpdate: "plan_update", plan: { type: "markdown", planId, content } });
}

export function removeRefusedPlan(card: Card, view: SessionView, result: string): void {
  if (card.spec.kind !== "switch_mode" || result.startsWith("Plan approved")) return;
  view.send({ sessionUpdate: "plan_removed", planId });
}
