import type { EventData, TokenUsage } from "../../generated/events.gen.ts";
import { modelKey } from "../models/model-names.ts";

/** Tokens by `provider/model`. */
export type Spending = Readonly<Record<string, TokenUsage>>;

export const NO_USAGE: TokenUsage = { inputTokens: 0, outputTokens: 0 };

export const addUsage = (a: TokenUsage, b: TokenUsage): TokenUsage => ({
  inputTokens: a.inputTokens + b.inputTokens,
  outputTokens: a.outputTokens + b.outputTokens,
  cacheReadTokens: (a.cacheReadTokens ?? 0) + (b.cacheReadTokens ?? 0),
  cacheWriteTokens: (a.cacheWriteTokens ?? 0) + (b.cacheWriteTokens ?? 0),
});

export function addSpending(spent: Spending, answer: EventData["assistant/message"]): Spending {
  if (!answer.usage) return spent;
  const key = modelKey({ provider: "", model: "", ...answer.message.source });
  return { ...spent, [key]: addUsage(spent[key] ?? NO_USAGE, answer.usage) };
}

export const totalTokens = (usage: TokenUsage): number =>
  usage.inputTokens +
  usage.outputTokens +
  (usage.cacheReadTokens ?? 0) +
  (usage.cacheWriteTokens ?? 0);
