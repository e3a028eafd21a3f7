// Subagents, shown on the card of the call that started them.
import { sendAgentMessage } from "../acp/agent-message.ts";
import { Child, childrenOf, showDelegation } from "../acp/cards/subagent.ts";
import type { Mapping } from "../acp/session-view.ts";
import { cardsIn } from "../acp/cards/card.ts";

export const adoptChild: Mapping<"subagent/catalog"> = ({ childId, label }, view) => {
  const child = Child.of(view, childId, label);
  // The event does not say which call started the subagent, so its label is matched with each call's description.
  const running = [...cardsIn(view).values()].filter(
    (card) => card.spec.result === "subagent" && !card.hasReturned,
  );
  const unclaimed = running.filter((card) => childrenOf(card, view).length === 0);
  child.card ??= unclaimed.find(({ call }) => call.args.description === label) ?? running.at(-1);
  if (child.card) showDelegation(child.card, view);
};

export const followChild: Mapping<"bridge/child"> = ({ childId, event }, view) =>
  Child.of(view, childId).show(event);

export const showAgentMessage: Mapping<"user/message"> = ({ id, source, content }, view) => {
  // A subagent's last report begins with a sentence of dsh's, which its state already conveys.
  const words = source.kind === "subagent-settled" ? content.slice(1) : content;
  if (source.senderSessionId) sendAgentMessage(view, id, source.senderSessionId, words);
};
