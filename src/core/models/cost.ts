import type { TokenUsage } from "../../generated/events.gen.ts";
import type { ClientSettings } from "../../generated/settings.gen.ts";

/** Undefined unless every model used has a price: a partial sum would mislead. */
export function costOf(
  spent: Record<string, TokenUsage>,
  prices: ClientSettings["prices"],
): number | undefined {
  if (!prices) return undefined;
  let total = 0;
  for (const [key, usage] of Object.entries(spent)) {
    const price = prices[key] ?? prices[key.slice(key.indexOf("/") + 1)];
    if (!price) return undefined;
    total +=
      usage.inputTokens * price.input +
      usage.outputTokens * price.output +
      (usage.cacheReadTokens ?? 0) * (price.cache_read ?? price.input) +
      (usage.cacheWriteTokens ?? 0) * (price.cache_write ?? price.input);
  }
  return total / 1_000_000;
}
